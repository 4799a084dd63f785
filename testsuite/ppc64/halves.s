	.include "../abi/portable.inc"
	begin_program
	lis 3, number@highest
	ori 3, 3, number@higher
	oris 3, 3, number@high
	ori 3, 3, number@l
	lis 4, number@highesta
	ori 4, 4, number@highera
	oris 4, 4, number@higha
	end_program
