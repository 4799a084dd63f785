#name: ARM interworking: ARMv4T code gets no blx
#source: callees.s
#source: interwork-v4t-thumb.s
#source: start.s
#as: -march=armv4t
#ld: -static -Ttext=0x30000
#objdump: -d
#xfail-linker: lld: it always uses blx, and warns that ARMv4T has none
#xfail-linker: mold: it uses blx on every architecture

# Wherever the veneer is, the call must stay a bl. A run cannot show this, since QEMU's default
# processor has blx.
#...
 *30102:\s+f[0-7].. f[89a-f]..\s+bl\s+.*
#pass
