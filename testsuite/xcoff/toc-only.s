# Has entries for two and one, in that order, and no code.
	.toc
	.tc	two[TC], two
	.tc	one[TC], one
