# Has two functions that only -binitfini refers to.
	.include "abi.inc"

	function main
	blr

	function setup
	blr

	function finish
	blr
