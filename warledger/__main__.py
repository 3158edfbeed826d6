"""`python -m warledger`."""

from warledger.cli import app

if __name__ == "__main__":
    app(prog_name="warledger")
