"""Every stated limit, in one place. docs/protocol.md lists them for readers."""

KIB = 1024
MIB = 1024 * KIB

PLAYERS = range(2, 6)
NAME_LENGTH = 32
TITLE_LENGTH = 100
CHAT_LENGTH = 500

MAZE_SIDE = range(5, 65)
DECK_CARDS = 500
CARD_STEPS = range(1, 31)
TURN_LIMIT = range(1, 2001)
LIVES = range(1, 100)
EXTRA_LIVES = range(10)
POINTS = range(100_001)
FRUITS = 32
MOVE_SECONDS = range(3601)
MATCHES = range(1, 10_001)
STANDINGS = 40
# What a header says of who played. It must fit a frame beside the largest maze and deck.
CREDITED_PLAYERS = 40
HANDOVERS = 500

MATCH_FILE = 32 * MIB
# Chat stops here, which leaves the rest of the file for play.
LOG_WITH_CHAT = 16 * MIB

FRAME = 64 * KIB
UNREAD_OUTPUT = MIB
HANDSHAKE_BYTES = 4 * KIB
HANDSHAKE_SECONDS = 10
HANDSHAKES = 64
HANDSHAKES_PER_ADDRESS = 8
UNASKED_PER_SECOND = 20
UNASKED_BURST = 50
WRONG_PASSCODES_PER_MINUTE = 5
WATCHERS = 100
#: Watchers who have a name at the table, and wait for a seat.
WAITING = 10
MEMBERS = PLAYERS[-1] + 1 + WAITING
BANS = 64
#: What one computer forwards for another, in bytes.
FORWARDED_PER_SECOND = 2 * MIB

#: At one table, and how many may wait at once to be let in.
PHONES = 40
KNOCKS = 4
#: To one computer.
PHONE_CONNECTIONS = 96
PHONE_CONNECTIONS_PER_ADDRESS = 32
PHONE_DIALS_PER_SECOND = 40
PHONE_FRAME = 4 * KIB
PHONE_FRAMES_PER_SECOND = 60
PHONE_HELLO_SECONDS = 5
PHONE_SILENCE_SECONDS = 6

# Of stdout or stderr, kept for a reader that is behind.
UNREAD_LINES = 64 * MIB
