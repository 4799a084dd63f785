	.include "../abi/portable.inc"
	begin_program
.Lbase:
	lea .Lbase(%rip), %rbx
	movabs $_GLOBAL_OFFSET_TABLE_ - .Lbase, %r11
	add %r11, %rbx
	movabs $variable@GOT, %rax
	mov (%rbx, %rax), %rax
	fetch_word 0
	expect 11
	movabs $own@GOTOFF, %rax
	mov (%rbx, %rax), %eax
	expect 12
	end_program

	.data
	define_word own, 12, local
