# What a hooked fish is doing. The coach puts it before the order, and a refuge is called even when no order is.
tell-calm = It rests.
tell-tired = It is worn out.
tell-left = It goes left!
tell-right = It goes right!
tell-up = It comes up!
tell-down = It goes down!
tell-shake = It shakes its head!
tell-rising = It’s going to jump!
tell-jump = It jumps!
tell-strain = The rod creaks!
tell-giant = A giant! It will pull out line, and that is normal. Steer, let it tire, and reel between its runs.
tell-for-weed = It’s making for the weed!
tell-for-lilies = It’s making for the lilies!
tell-for-reeds = It’s making for the reeds!
tell-for-kelp = It’s making for the kelp!
tell-for-snag = It’s making for the snag!
tell-for-willow = It’s making for the roots!
tell-for-piles = It’s making for the posts!
tell-for-rocks = It’s making for the rocks!
tell-for-wreck = It’s making for the wreck!
tell-for-current = It’s making for the current!
tell-for-deep = It’s making for the deep!
tell-for-hull = It’s going under the boat!
tell-for-ice_edge = The line rubs on the ice!
tell-in-weed = Stuck in the weed!
tell-in-lilies = Stuck in the lilies!
tell-in-reeds = Stuck in the reeds!
tell-in-kelp = Stuck in the kelp!
tell-in-snag = Stuck in the snag!
tell-in-willow = Stuck in the roots!
tell-in-piles = It’s round a post!
tell-in-rocks = Stuck in the rocks!
tell-in-wreck = Stuck in the wreck!
tell-in-hull = Stuck under the boat!

# Orders near a refuge.
hint-stop_it = Hold hard: give it no line!
hint-free_it = Hold for slack, and walk to one side
hint-spare_the_line = Give it line

# The same orders for a pole, which has no reel and no drag.
hint-pole-crank = Hold to step back and draw it in
hint-pole-ease_off = Stop pulling!
hint-pole-open_drag = Hold to step forward!
hint-pole-close_drag = Stand still
hint-pole-give_slack = Hold to step forward!
hint-pole-stop_it = Hold to step back and stop it!
hint-pole-spare_the_line = Give a little

# The same for a mouse.
hint-pointer-pull_left = Point to the left!
hint-pointer-pull_right = Point to the right!
hint-pointer-lift_rod = Point straight up!
hint-pointer-lower_rod = Point at your feet!

shout-turned = Turned it!
shout-stuck = Stuck!
shout-freed = It’s out!
shout-respite = It gets its breath back

hud-fray = Line frayed
hud-pole-open = Giving ground
hud-pole-working = Standing still
hud-pole-locked = Pulling back

# A line that a refuge wore through.
loss-cut_off = The line wore through
loss-cut_off-weed = It broke off in the weed
loss-cut_off-lilies = It broke off in the lilies
loss-cut_off-reeds = The reeds cut the line
loss-cut_off-kelp = It broke off in the kelp
loss-cut_off-snag = The line wore through on the snag
loss-cut_off-willow = The line wore through on the roots
loss-cut_off-piles = The line wore through on a post
loss-cut_off-rocks = The rocks cut the line
loss-cut_off-wreck = The wreck cut the line
loss-cut_off-hull = The line wore through on the hull
loss-cut_off-ice_edge = The rim of the hole cut the line
loss-cut_off-lesson = When it makes for cover, pull the other way and hold hard before it gets there.
loss-hauled_when_stuck-lesson = Never haul on a fish that is stuck: give it slack, and walk to one side.
loss-left_stuck-lesson = A stuck fish comes out if you give it slack and walk to one side, both at once.
loss-rubbed_on_ice-lesson = Under ice, open the drag for every run, and the rim cannot saw at the line.
loss-outran_by_cover-lesson = Near cover the bar is shorter: cast further from it, or use stronger tackle.
loss-held_too_hard-lesson = Hold only until the rod creaks: a fish in cover may yet be freed.
loss-pole-cut_off-lesson = When it makes for cover, pull the other way and hold the cast button to step back.
loss-pole-run_unanswered-lesson = Pull against the run, or step forward in good time.
loss-pole-overstrained-lesson = When the pole creaks, stop pulling and step forward.
loss-pole-wore_free-lesson = Draw it in between its runs: standing still gains nothing.
loss-pole-rubbed_on_ice-lesson = Under ice, give a little at every run, and the rim cannot saw at the line.
loss-key-reel = Reel
loss-key-give = Give line
loss-key-hold = Hold hard
