#name: ARM interworking: --fix-v4bx turns bx into mov
#source: interwork-v4bx.s
#as: -march=armv4t
#ld: -static -Ttext=0x30000 --fix-v4bx
#objdump: -d
#pins-linker: bfd: the option --fix-v4bx

# ARMv4 has no bx. The mov keeps the condition and the register.
#...
 *30000:\s+e1a0f00e\s+mov\s+pc, lr
 *30004:\s+01a0f003\s+moveq\s+pc, r3
#pass
