# Has a TOC entry for each TLS model. All but the module's handle are for the variable counter.
	.toc
	.tc	general[TC], counter[TL]
	.tc	.general[TC], counter[TL]@m
	.tc	initial[TC], counter[TL]@ie
	.tc	local[TC], counter[TL]@ld
	.tc	handle[TC], handle[TC]@ml
	.rename	handle[TC], "_$TLSML"
	.tc	counter[TC], counter[TL]@le

	.csect	before[TL], 3
	.space	8
	.globl	counter[TL]
	.csect	counter[TL], 3
	.space	8
