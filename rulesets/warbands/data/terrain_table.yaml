# WB-01, WB-02, WB-14: the terrains that a map may have.
lands: [plain, forest, hills]
rivers: [river]
default_favoured: forest
