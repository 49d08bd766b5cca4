# The scene's title, and the lines that scenes.ron names. Change what follows each =.
scene-quarry_welcome_MARK = The ghost of the quarry
quarry_welcome_MARK-1 = There is a pale fish in there that will follow a spoon to your very boots.
quarry_welcome_MARK-2 = Stop winding, and count to two. It cannot bear to be ignored.
