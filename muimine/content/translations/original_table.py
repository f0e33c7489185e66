"""Which of our messages each of the Amiga MUIMine's ids translates."""

IN_CONTEXT = {
    1222: ("Name", "player"),
    1400: ("Beginner", "name"),
    1401: ("Intermediate", "name"),
    1402: ("Expert", "name"),
}

TEXTS = {
    100: "Game",
    200: "Level",
    300: "MUI",
    301: "About MUI...",
    302: "MUI Settings...",
    1050: "Clear the field without touching a mine.",
    1101: "MUI Mine - {level}",
    1110: "Mines still to be flagged.",
    1111: "Start a new game.",
    1112: "Seconds played so far.",
    1130: "A New Best Time",
    1140: "Program Info",
    1142: "translator-credits",
    1200: "MUI Mine Best Times",
    1205: "Choose the level whose times are shown.",
    1206: "Close this window.",
    1211: "Erase the times shown.",
    1213: "Erase the times of every level.",
    1220: "The three fastest wins, in seconds.",
    1221: "Time",
    1230: "Erase the best times for {level}?",
    1231: "Erase the best times for every level?",
    1300: "MUI Mine Level Editor",
    1305: "Keep the changes and close.",
    1306: "Forget the changes and close.",
    1312: "Add a level at the end of the list.",
    1316: "Delete the selected level.",
    1320: "Undo the changes to this level since it was selected.",
    1324: "Undo every change since this window opened.",
    1331: "Name",
    1332: "Width",
    1333: "Height",
    1334: "Mines",
    1342: "The name in the Level menu.",
    1346: "How many cells the field is wide.",
    1350: "How many cells the field is tall.",
    1354: "How many of its cells are mined.",
    1360: "Level {number} has no name.",
    1370: "It has the same width, height and mines as {level}.",
    1380: "Delete the level {level}?",
    1381: "Delete this unnamed level?",
    1450: "Setup Imagery",
    1481: "Play with these pictures.",
}

# With the English shortcut, which is a message too.
MENU_ITEMS = {
    101: ("Start New Game", "S"),
    102: ("Show Best Times...", "B"),
    103: ("Setup Levels...", "L"),
    104: ("Setup Imagery...", "G"),
    110: ("Program Info...", "I"),
    199: ("Quit", "Q"),
}

# The ids of the key and label together (1.2), of the label alone and of the key alone (1.0).
LABELS: dict[str, tuple[int | None, int | None, int | None]] = {
    "_Ok": (1010, 1000, 1001),
    "_Cancel": (1011, 1002, 1003),
    "_Close": (1012, 1004, 1005),
    "Reset _Level": (None, 1210, None),
    "Reset _All": (None, 1212, None),
    "_Add": (1313, 1310, 1311),
    "_Delete": (1317, 1314, 1315),
    "Undo _This": (1321, 1318, 1319),
    "_Undo All": (1325, 1322, 1323),
    "_Name": (1343, 1340, 1341),
    "_Width": (1347, 1344, 1345),
    "_Height": (1351, 1348, 1349),
    "_Mines": (1355, 1352, 1353),
    "_Mine Field": (1451, None, None),
    "_Start Button": (1452, None, None),
    "Mines _Left": (1453, None, None),
    "_Time Taken": (1454, None, None),
}

# A requester's buttons, which are one text with bars between them.
CHOICES = {1020: ("_Yes", "_No"), 1021: ("_Continue",)}

# One sentence, into which the word for each rank is put.
PRAISE = 1131
RANKS = {
    1132: "You have the best time for {level}!",
    1133: "You have the second best time for {level}!",
    1134: "You have the third best time for {level}!",
}
