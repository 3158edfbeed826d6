"""The built-in campaigns, one package each."""
