device-keyboard = Keys
device-mouse = Mouse
device-pad = Pad

key-space = Space
key-enter = Enter
key-escape = Esc
key-tab = Tab
key-shift = Shift
key-control = Ctrl
key-page-up = PgUp
key-page-down = PgDn
key-backspace = Bksp
key-delete = Del
key-insert = Ins

pad-south = A
pad-east = B
pad-west = X
pad-north = Y
pad-left-bumper = LB
pad-right-bumper = RB
pad-left-trigger = LT
pad-right-trigger = RT
pad-select = Select
pad-start = Start
pad-left-stick = LS
pad-right-stick = RS

control-left = Left: walk, aim, steer
control-right = Right
control-up = Up: lift the rod, leave the bank
control-down = Down: drop the rod
control-reel-a = Cast, strike, crank
control-reel-b = Fast wind; open the drag
control-lock = Lock the drag
control-step-back = Step back in a fight
control-step-forward = Step forward in a fight
control-alt = Your rod; a thing’s second use
control-bag = Bag
control-album = Album
control-extra = Feed the swim; a screen’s third use
control-map = Map
control-journal = Journal
controls-reset = Standard buttons
controls-press-key = Press the new key for
    “{ $action }”
controls-press-button = Press the new pad button for
    “{ $action }”
controls-fixed = That one can’t be spared. Choose another.
