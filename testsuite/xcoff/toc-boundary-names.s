# Has an entry whose name would move any other csect to the start of .data.
	.toc
	.tc	_data[TC], 0x55
