# Has an entry named counter, as tls-entries.s has, but for another model.
	.extern	counter[TL]
	.toc
	.tc	counter[TC], counter[TL]@ie
