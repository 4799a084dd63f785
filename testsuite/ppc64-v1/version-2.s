	.abiversion 2
