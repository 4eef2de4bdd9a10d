<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="cs" sourcelanguage="en">
<context>
    <name>AboutSheet</name>
    <message>
        <source>An unofficial fan project with its own mazes, cards and art. Pac-Man is a trademark of Bandai Namco, which has no part in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Made with Qt {version} and PySide6 (LGPL 3), and the typeface Inter (SIL Open Font License).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pac-Man: The Board Game, for 2 to 5 people on a local network.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>BalancePanel</name>
    <message>
        <source>Balance</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Bots play %n round(s), and show where Pac-Man is caught.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Hide the report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level cleared</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Medians of %n round(s) between normal bots. The redder a space, the more catches.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Rounds played</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rounds played: {done} of {total}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns a round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{percent} %</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Banners</name>
    <message>
        <source>A seat is free. The next one to join gets it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Away: {names}. Play waits when it is their move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Continue without them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let a bot play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is lost: play goes on by itself when they are back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Out of touch: {names}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host is out of touch. Play goes on in a moment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The others have played on. Your seat is waiting for you there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table is out of touch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This computer is not saving the match, but play goes on.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>C</source>
        <comment>the letter on the cyan ghost</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>O</source>
        <comment>the letter on the orange ghost</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>P</source>
        <comment>the letter on the pink ghost</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>R</source>
        <comment>the letter on the red ghost</comment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>BoardView</name>
    <message>
        <source>Board</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>BranchSheet</name>
    <message>
        <source>A new match starts from this position, with fresh dice. This one stays as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Host on the LAN</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play against bots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your seat</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Canvas</name>
    <message>
        <source>Arrow keys move, Space paints, Shift with an arrow draws a line, and 1 to 9 pick a brush.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maze</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CardModel</name>
    <message>
        <source>Blue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fourth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ghost cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next card…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Third</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CardPanel</name>
    <message>
        <source>Ghost card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last ghost card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{count} in the deck</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Controls</name>
    <message>
        <source>Choose again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ready</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walk in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walk into the ghost?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You will be caught.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DeckEditor</name>
    <message>
        <source>A card a row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add to the deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blue or yellow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Card {number}: {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the rows there, with or without a header.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level 1 uses the blue cards. The yellow ones join from level 2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Paste %n card(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Remove cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace the deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spreadsheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to paste. Copy some rows in a spreadsheet first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a ghost and its steps, such as {move}, then Enter. Or a whole card at once: {card}.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Details</name>
    <message>
        <source>Deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete this preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>House rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parts of the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as a preset…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save these rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped in round {round} of {rounds}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file cannot be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch replay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” is saved.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DicePanel</name>
    <message numerus="yes">
        <source>%n dot(s) left</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Dice: {dice}. Lives: {lives}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Power moves left: {moves}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn {turn}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn {turn} of {limit}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Doorway</name>
    <message>
        <source>Another computer takes over as host, and the others can play on without you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask the host for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close the table?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Come in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everyone who has joined goes back to their first screen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is saved, and your seat is kept: choose Rejoin on the first screen to go on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Knocking at {address}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave the match?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for the table…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passcode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Setting the table…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The match stops here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The others can wait for you, or let a bot play until you are back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This computer is not saving the match, so you cannot go on with it from here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This table has a passcode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch instead?</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ExportSheet</name>
    <message>
        <source>A match file that pacnet opens (JSON Lines)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Animation (GIF)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Part of the match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picture of the last position (PNG)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picture of this position (PNG)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round {round}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved as {file}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spreadsheet, one row a move (CSV)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The match in words (text)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole match</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decks (*.csv *.tsv *.json *.txt)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export to a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mazes (*.maze *.txt)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Filing</name>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported to {file}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the maze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are changes that are not saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” is saved.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Findings</name>
    <message>
        <source>Not playable yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ready to play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warning: {cause}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Headline</name>
    <message>
        <source>Plan ahead, {name}: {steps}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Power move, {name}: {steps}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ghosts draw a card…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The match is over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your move, {name}: {steps}</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>up to %n step(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>{name} moves: {steps}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} rolls…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>HighScores</name>
    <message>
        <source>Average</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best rounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play a round to its end, and its score is here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Played</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules and maze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scores are compared only under the same rules, maze and deck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wins</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>HomeScreen</name>
    <message>
        <source>Host a table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learn to play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On your own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rejoin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rejoin: {title}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unfinished match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With friends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your name</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>HostSheet</name>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Host a table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let other computers join</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None: anyone on this network may join</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passcode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}’s table</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>HouseRules</name>
    <message>
        <source>A random maze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Details…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fruit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep this maze, deck and rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kept as “{name}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lives: {lives}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>May stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save them on this computer, to host with them later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host&apos;s own</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Invitation</name>
    <message>
        <source>Copied. Your friends paste it on their first screen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy invitation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Friends find this table in their list, or by its address:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>also {addresses}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>KeysSheet</name>
    <message>
        <source>Arrows, W A S D</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backspace, Esc</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a ring twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag from your piece</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw your own route</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go from ring to ring, or skip an animation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Have a screen reader describe the board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint, if the table allows it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys and clicks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look back, and return to the present</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move there by the best route</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>P, right click</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page Up, End</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pass through a space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point out a space to the other ghosts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift + click</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steer one step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take back a step, or the whole route</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole maze or close-up, in a large maze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write to everyone, or to the ghosts only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your next ghost</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Levels</name>
    <message>
        <source>Easy bot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hard bot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normal bot</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LobbyScreen</name>
    <message numerus="yes">
        <source>%n round(s): everyone plays Pac-Man once.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>A match needs two players. Wait for a friend, or add a bot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everyone is here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on with the match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If you go on now, bots stand in for those who are not here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passcode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resumed match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seeded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start the match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dice and cards follow a fixed sequence, which the host can know.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are in. The host starts the match.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are watching. The host starts the match.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LookBack</name>
    <message>
        <source>Back to the present</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earlier move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Later move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking back. It is your move!</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MatchList</name>
    <message>
        <source>Matches</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Matches</name>
    <message>
        <source>Arcade rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classic maze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classic rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>House rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maze {size}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Own deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>branch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cut off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <comment>a date format</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>seeded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MatchesScreen</name>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deleted: {match}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every match that you play or watch is kept here. To open another, drop its file here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Highest score first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matches (*.pacnet *.jsonl)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Newest first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No match fits this search.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Oldest first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved: {count}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search by player, title, date or score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Still to read: {count}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unfinished first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unreadable files, at the end of the list: {count}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>← Back</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MazeEditor</name>
    <message>
        <source>Arrows move · Space paints · Shift+arrow draws · 1–9 pick a brush · Z zooms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy left to right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resize…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row {row}, column {column}: {what}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The same in %n more place(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;About pacnet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;First screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Host a table…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Learn to play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Mute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Play now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Workshop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matches (*.pacnet *.jsonl)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a match</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MoveList</name>
    <message>
        <source>Moves</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>NameQuestion</name>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This replaces the saved “{name}”.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Narration</name>
    <message numerus="yes">
        <source>%n step(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n step(s) from Pac-Man</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Caught!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Caught! Lives left: {lives}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cyan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dice: {dice}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fruit: {place}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ghost card: {order}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level {level} cleared!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orange</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pac-Man</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pac-Man: {place}. Points: {points}. Lives: {lives}. Dots left: {dots}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pink</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Power moves left: {moves}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Power pellets: {places}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round {round} of {rounds} · Level {level}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round {round}: {name} is Pac-Man</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That was the last turn!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>column {x}, row {y}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>eyes on their way home</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fruit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fruit appears</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>heading {way}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>level {level} cleared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>power ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>power pellet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>quarter emptied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the turns are used up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{ghost} catches Pac-Man</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{ghost} hunts again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{ghost} is eaten</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{ghost}: in the pen.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>NewMazeQuestion</name>
    <message>
        <source>Random</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random {seed}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solid wall</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>OpenQuestion</name>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete “{name}”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not playable yet. {cause}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a maze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>OptionsForm</name>
    <message>
        <source>A round ends after this many turns, caught or not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any piece may end its move early, after at least one step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fruit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lives</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>May stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pac-Man&apos;s round ends when he has been caught this often.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pellet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points for each dot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points for each fruit, such as 100, 200. One appears whenever a quarter is emptied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points for each ghost eaten.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points for each power pellet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points for the last dot of a quarter of the maze.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quarter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Poster</name>
    <message>
        <source>Final position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level {level} · Turn {turn} · Lives: {lives}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PreferencesSheet</name>
    <message>
        <source>Animations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reduced motion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Very fast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Volume</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Preview</name>
    <message numerus="yes">
        <source>%n blue card(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n dot(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pellet(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n yellow card(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Replay</name>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ghost eaten</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys and marks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level cleared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One roll, card or move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pac-Man caught</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Power pellet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retry my mistake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slower or faster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The start or the end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The yellow line is Pac-Man&apos;s score. Each red bar is his risk of being caught after a move.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ReplayScreen</name>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening the match…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file cannot be replayed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>Analysis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deadly cards: {count}, expected {usual}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Luck and skill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Luck, in lives: {lives}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missed catches: {count}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Needless risks: {count}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pips rolled: {pips}, expected {usual}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bot is going through the match. You can watch it meanwhile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turning points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>even luck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lucky</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unlucky</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ResizeQuestion</name>
    <message>
        <source>Resize</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ResultsScreen</name>
    <message>
        <source>Catches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ghosts eaten</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It’s a tie!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join the rematch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host has opened a rematch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table is closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This computer has not saved the match.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for the host…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch replay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You win!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} wins!</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RulesSheet</name>
    <message>
        <source>A card gives each ghost its steps, in order. A ghost never turns back and never passes another; with no way on, it stops. The ghosts are a team: plan together!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pellet scores {pellet}, ends the move and gives three more moves of one die each. In those the ghosts stand still, and each that you eat scores {ghost}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An eaten ghost is only eyes. They take the shortest way to the pen, pass through everything and catch nobody. In the pen the ghost hunts again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any piece may stop early, after at least one step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At this table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Caught</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eat the last dot, and the maze fills up again. Now the yellow cards join the deck. A round ends after turn {turns} at the latest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Emptying a quarter brings out the next fruit: {points}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everyone is Pac-Man for one round, while the others share the four ghosts. Only Pac-Man scores, and the highest score wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eyes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How to play</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Meet a ghost without power, and you lose one of your %n lives. With the last, your round is over.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Pac-Man’s move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Power pellets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll three dice and take exactly that many steps, back and forth if you like. Each dot scores {dot}. A tunnel leads to the other side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ghosts’ turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last dot of a quarter of the maze scores {points} more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The maze, the cards and the finer points of the rules are pacnet’s own.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SeatList</name>
    <message numerus="yes">
        <source>%n watcher(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a bot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a player here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free the seat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free this seat?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level of the bot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Someone who shares this computer with you</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You take turns at this computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a bot stands in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at this computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not here yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>open to anyone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>you</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} has joined.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} loses the seat, and someone else can take it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SeatMenu</name>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free the seat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free this seat?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the seat to a newcomer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let a hard bot play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let a normal bot play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let an easy bot play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove from the table…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} loses the seat for good. The next one to join gets it, or a bot if you choose one.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SeatRow</name>
    <message>
        <source>Free the seat: {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free this seat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open seat</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Size</name>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It grows or shrinks on all sides alike. You can undo this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New maze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resize the maze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start from solid wall, or from a random maze of at least {width}×{height}. The same seed always gives the same one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Standings</name>
    <message>
        <source>After round {round} of {rounds}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Studio</name>
    <message>
        <source>Analysing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No analysis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play stopped here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retry my mistake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retry this mistake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The match is over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is cut off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>← Back</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message numerus="yes">
        <source>%n step(s) left</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Another ghost’s move has spoilt this plan. Choose again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Catch him!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a ring, or steer with the arrow keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click the space again, or press Enter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to pass through.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open: {ways}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Planned. It is played when its turn comes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You would be caught!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>clears the level!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>power!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{risk} risk</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TableList</name>
    <message>
        <source>Address of a table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join by address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for tables…
When a friend hosts one, it shows up here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New table: {title}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or type an address, or paste an invitation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tables on this network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type the address that the host sees in the lobby.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TableOptionsBox</name>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Let others watch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move timer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No timer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show risks and offer hints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When the time is up, a bot makes the move.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TableRow</name>
    <message numerus="yes">
        <source>%n free seat(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>A table with no title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join: {title}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passcode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch: {title}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>full</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>playing</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TableScreen</name>
    <message>
        <source>Keys and clicks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TableTop</name>
    <message>
        <source>{ghost} points at {place}.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Talk</name>
    <message>
        <source>Chat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chat and moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ghosts only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pac-Man cannot read this</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say something</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Tools</name>
    <message>
        <source>A space with nothing to eat on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click near an edge. The other end opens at the opposite one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to draw a corridor with dots. The right button paints wall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fruit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It gives Pac-Man three moves in which he eats ghosts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left and right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror left and right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror top and bottom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No piece can go here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pellet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ghosts&apos; home. Exactly one cell of it must touch the gate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The space in front of the pen, where the red ghost starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top and bottom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tunnel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where Pac-Man starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where fruit appears, if the rules have any.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}: key {key}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Track</name>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn {turn} · Points: {points}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Transport</name>
    <message>
        <source>Event {played} of {length}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys and marks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TutorialScreen</name>
    <message>
        <source>Coach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is the whole game!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When everyone has been Pac-Man, the highest score wins. F1 shows the rules at any time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{number} of {count}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Verdict</name>
    <message>
        <source>+{points}, {risk} risk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bad luck for Pac-Man</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bot: {result}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Card: {steps} steps, average {usual}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Danger: {danger}, average {usual}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Good luck for Pac-Man</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mistake: a missed catch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mistake: a needless risk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next: a ghost card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next: the dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Played: {result}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retry my mistake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll: {steps}, average {usual}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bot agrees</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To move: {piece}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a catch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a later ghost can catch</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>WorkshopScreen</name>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export as a .{suffix} file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules to try it with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save under another name…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is your unsaved work from last time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsaved work would not survive a crash. {cause}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to edit</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>_Painter</name>
    <message>
        <source>Branches: {count}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>_SeatRow</name>
    <message>
        <source>Seat menu: {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>away</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bot stands in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>free seat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} (you)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pacnet</name>
    <message>
        <source>A move was made for the bot: {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pellet gives you three moves in a row, with one die each. Eat the blue ghost for 200 points!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pellet or a ghost on the way ends the move first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A power pellet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A seat is open for a newcomer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After your move a card is drawn. It says which ghost goes first, and how far each one goes. If a ghost reaches you, you are caught.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another ghost is in the way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click Pac-Man to catch him.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every step must be used, and no route ends here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everyone is Pac-Man for one round, and the others play the ghosts. A ghost never turns back: its arrow shows where it is heading. Catch Pac-Man with Pink!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eyes go home</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eyes go straight home, as far as their steps reach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ghosts never turn back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No way leads there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only eyes may enter the pen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pac-Man&apos;s move ends on a pellet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Qt cannot be loaded ({cause}); mend that, or {headless}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Qt has no platform “{name}”; unset QT_QPA_PLATFORM</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Qt is not installed; install it with: pip install PySide6-Essentials</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Qt needs {libraries}. Either {headless}, or install what is missing: {command}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Qt needs {libraries}. Install what is missing, or {headless}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round {round}, turn {turn}: {what}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is a wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The all-rounder, with one tunnel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bot keeps failing, so an easy bot plays on for it: {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The move ends where Pac-Man is caught</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This computer is the host now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too far. Steps needed: {needed}, left: {left}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the big pellet in the corner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the blue ghost and eat it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep away from the ghosts. Try another ring.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now you hunt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of an eaten ghost only the eyes are left. They are harmless until they reach the pen. Then it hunts again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red is close behind you! Go to the big pellet. Your move stops there, even with steps left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rings of long corridors with few doors. A long siege.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll and eat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Small and quick: for a match of about ten minutes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ghosts’ card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host has left, so there can be no rematch at this table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time is up, so a bot made the move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try the keyboard: steer with the arrow keys and press Enter. Backspace takes a step back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tunnels on all four sides: Pac-Man is hard to corner, and scores run high.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two more power moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are Pac-Man. The dice say how many steps you take, and each dot is worth 10 points. Click a green ring, then click it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your turn as the ghosts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a JSON deck is an object with lists of cards under “blue” and “yellow”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a blank inside the maze; write an empty space as -</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a card is blue or yellow, not “{text}”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a chat line comes from no seat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a chat line has at most {most} characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a die shows 1 to 6, not {die}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a generated maze is from {narrowest}×{lowest} to {most}×{most}, not {width}×{height}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a ghost card is due</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a ghost never enters a space that holds another hunting ghost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a ghost never steps back onto the space it has just left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list of up to {count} whole numbers from {least} to {most}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a match has one header, at its start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a match has {least} to {most} players, not {count}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a match needs two players; add a bot or wait for a friend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a match that goes on keeps its maze, deck and rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a message is larger than the limit of {limit} KiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a move of {piece} is due</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a name has at most {most} characters, not {count}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a piece that can move must take at least one step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a port is from 1 to 65535, not {port}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a power move is rolled with one die, not {count}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a quotation mark is opened and never closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a result comes before the match is over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a roll for a power move is due</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a roll of the dice is due</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a second column for the card&apos;s colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a second fruit space (F); a maze has at most one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a second gate (G); a maze has exactly one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a second start (S); a maze has exactly one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a title has at most {most} characters, not {count}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a wall is in the way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a whole number from {least} to {most}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a worker process cannot be started: {cause}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a worker process ended before its work was done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an empty line with text above and below it; the file must hold only the maze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>another table is open at {host}, port {port}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>another window on this computer has taken over this seat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>card {card} is already drawn, and comes back only when the deck is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>card {card} is yellow, and level 1 uses only the blue cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>card {number}: {cause}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>entry {number}: {cause}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>every seat is taken</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>eyes take a shortest route to the pen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from the pen, the first step is onto the gate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>give it a name of 1 to {most} characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it cannot be started: {cause}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it did not answer in time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not your move: {name} is to move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is {due} that moves next, not {piece}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it rewrites what has already been played</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its answer is no move: “{line}”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its move is not legal: {cause}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its program has ended</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line {line}, column {column}: {cause}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line {number}: the text is not Unicode; save the file as UTF-8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line {number}: {cause}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>malformed data ({cause})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>more than one computer comes or goes at once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>more than {most} messages a second were sent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no address is known for that computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no cards were found; a card is a row such as: blue, pink 4, red 7, orange 7, cyan 3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no computer is called {host}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no move is due</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no table is open at {host}, port {port}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no table was found on the LAN; ask the host for its address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only eyes may enter the pen, and only from the gate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only players can chat, once the match has started</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only players can do that</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only the host can do that</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only the host can free another player&apos;s seat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>permission is denied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>port {port} is in use; choose another, or 0 for any free one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>something unexpected went wrong ({error}), and no log can be written</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>something unexpected went wrong; the details are in {file}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>step {number}: {cause}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tables cannot be announced or found on this network ({cause}); joining by address still works</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>that move is for another position than the one on the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the connection to the host is lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the connection was closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the deck goes on past the limit of {most} cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the deck has no blue card, and level 1 needs one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the deck has no card {card}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the deck has {count} cards, but the limit is {most}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the display “{name}” does not answer or refuses you; run pacnet on a desktop, or {headless}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file has format version {theirs}, but this pacnet reads version {ours}; update pacnet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is cut off before the end of its header</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is damaged at byte {offset}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is larger than the limit of {size}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the fruit cannot be reached from the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the gate must touch exactly one pen cell (=), but touches {count}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the ghosts cannot reach Pac-Man</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the hash chain is broken: this entry does not follow the one before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the header has no “{key}”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the header must name each ghost once: {ghosts}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the header&apos;s rules have no “{key}”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the host broke the rules ({cause}), so this computer has left and kept its copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{title}” is neither an address nor the title of a table on the LAN</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the host has closed the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the host has taken you off this table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the interface “{chosen}” is not an address of this computer; it has {own}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the key to this seat does not fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the match file is nearly full, so chat is switched off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the match has already started</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the match has format version {theirs}, but this pacnet reads version {ours}; update pacnet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the match has no valid format version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the match has not started</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the match is over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the maze has no dots (.)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the maze has no gate (G)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the maze has no pen (=)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the maze has no start (S)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the maze is {width}×{height}, but must be from {least}×{least} to {most}×{most}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the move ends when Pac-Man is caught</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the move ends when the level is cleared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the move goes too far: its steps are used up after {steps}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the move of eyes ends in the pen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the move stops short: {piece} took {taken} of exactly {steps} steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the number of seats changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the order must name each ghost once, such as PROC, not “{text}”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the other computer does not know the passcode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the other computer is not the one it claims to be</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the passcode is wrong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the protocol versions differ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the result is wrong: the scores are {scores}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the settings are from a newer pacnet (format {theirs}, not {ours}), so none are saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the settings cannot be saved: {cause}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the settings file was damaged, so some settings are reset; it is kept as {file}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the start has no way out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the table has no host just now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the table has protocol version {theirs}, this pacnet has {ours}; update the older one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the table is full, and allows no watchers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the table is full, but it can be watched</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the work was cancelled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are more players and bots than the table&apos;s {count} seats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are several tables, so give the address of one: {tables}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no display to open a window on; run pacnet on a desktop, or {headless}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no rule “{key}”; the rules are {known}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no such file or folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no such seat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this computer cannot listen for players: {cause}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this computer has left the match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this computer has no seat in this match, or has it open already</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this computer is on no network, so only players at this computer can meet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this dot cannot be reached from the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this entry is older than the one before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this file exists, and is never overwritten; choose another, or resume it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a document or a workbook; save it as plain text or as CSV</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a pacnet match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a text file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a {format} file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not one whole JSON object ({cause})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not valid JSON ({detail})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is the match that is being exported; choose another name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this line has no “event”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this match is over, so there is nothing to resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this pellet cannot be reached from the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this row is {length} wide, but the others are {width}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this table allows no watchers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this table has no passcode; if it is the one you mean, join without one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this table has reached its limit of {most} watchers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this table needs a passcode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this tunnel has no other end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this {kind} event is malformed: {cause}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>true or false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown character “{mark}”; a maze is made of {known}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>use “pacnet host” or “pacnet join” with --headless</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>what answers at {host}, port {port}, is not a pacnet table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>without power Pac-Man rolls three dice, not {count}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>write the event as “{meant}”, not “{kind}”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>write {key}=VALUE, where the value is {allowed}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{address} has stopped answering</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{cause}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{file} cannot be read, so the usual settings are used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{file}: {cause}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{ghost} has no number of steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{ghost} has {steps} steps, but must have {least} to {most}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{ghost} has “{steps}” steps, but must have a whole number from {least} to {most}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{ghost} is missing from the card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{ghost} is on the card twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{host} cannot be reached on port {port} ({cause}); check the network and the firewall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{host} does not answer on port {port}; a firewall on that computer is the likely cause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{key} must be {allowed}, not “{value}”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{most} wrong passcodes a minute is the limit; wait a minute and try again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} had bad luck: a roll of {pips} left no safe way out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} had bad luck: only {risk}% of the cards meant a catch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} had good luck: {risk}% of the cards meant a catch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} has joined.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is away, and a bot stands in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is here, and plays for themselves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} missed a catch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} risked {risk}% where {least}% was enough, and got away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} risked {risk}% where {least}% was enough, and was caught.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} scored {points} in one turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} walked into a ghost, though another move risked {least}%.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} was cornered, and caught at a risk of {risk}%.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} was in a trap, and rolled a way out with {pips}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{what}: {cause}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{key}” is in the file twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{key}” must be a list of cards, each a list of ghosts with their steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” is built in; choose another name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” is no ghost; the ghosts are {ghosts}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{step}” is no step; the steps are U, D, L and R</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{text}” could be one fruit or two; write a thousand as 1000</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{text}” is no address; one looks like 192.168.1.20, 192.168.1.20:4000 or study.local</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{text}” names no ghost; write a ghost and its steps, such as red 5</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
