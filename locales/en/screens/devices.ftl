# Tablets: the adult's panel, the page by which a device joins, and what a device says itself.

tablets-option = Give each child their own tablet or phone
tablets-no-network = This computer is on no home or school network. Connect it to the same Wi-Fi as the tablets, or to a phone's hotspot. The codes will then appear here.
tablets-cannot-listen = This computer does not let the game open a door for tablets ({ $reason }). A security program may be in the way. The game goes on without them.
tablets-unreached = No device has reached this computer yet. If you have scanned the code and nothing opens, check that both are on the same Wi-Fi. If they are, this computer's firewall may be in the way: allow voicegame or Python, on port { $port }. Many school and guest networks also keep devices apart. A phone's hotspot gets round that.

tablets-join-title = Join the game
tablets-join-how = Ask the adult at the computer for your code. Scan it with the camera, or type it here.
tablets-join = Join
tablets-wrong-code = That code is wrong, too old or already used. Use the one that the computer shows now.
tablets-too-many-tries = Too many wrong codes have been tried. Wait a minute, then try again.

## Every "tablets-label-" message is sent to the browser, which fills in NAME.

tablets-label-title = Tablets
tablets-label-table = Shared screen, or a child alone
tablets-label-code = Code
tablets-label-scan = Point the tablet's camera at this code.
tablets-label-or-type = Or open this address on it, and type the number:
tablets-label-show-code = Show the code
tablets-label-codes-later = Each child's own code appears here once the players and a game are chosen.
tablets-label-remove = Remove
tablets-label-network = Network
tablets-label-unencrypted = Names and cards cross your network unencrypted. Children's voices never do.
tablets-label-done = Back to the game
tablets-label-is-free = No device
tablets-label-is-joining = Waiting for the child's tap
tablets-label-is-here = Joined
tablets-label-is-earphones = Joined, with earphones
tablets-label-is-away = Asleep or out of reach
tablets-label-hello = Hello, NAME!
tablets-label-which-way = Do you have earphones on?
tablets-label-earphones = With earphones
tablets-label-no-earphones = No earphones
tablets-label-lost = Looking for the game…
tablets-label-blocked = This device cannot reach the game. Check that the game is still open, and that both are on the same Wi-Fi. A firewall or a school's network may be in the way: a phone's hotspot gets round that.
