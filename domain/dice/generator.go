package dice

import (
	"encoding/hex"
	"fmt"
	"math/rand/v2"
)

// Generator rolls dice. It is a plain value: a copy rolls the same faces as
// the original, which is how undo brings the same dice back.
type Generator struct{ pcg rand.PCG }

// Seeded starts a generator.
func Seeded(seed uint64) Generator {
	const stream = 0x6d75737465720001 // any fixed value serves
	return Generator{pcg: *rand.NewPCG(seed, stream)}
}

// Roll throws one die.
func (g *Generator) Roll(sides int) int { return rand.New(&g.pcg).IntN(sides) + 1 }

// MarshalText stores the generator's state.
func (g Generator) MarshalText() ([]byte, error) {
	state, err := g.pcg.MarshalBinary()
	return hex.AppendEncode(nil, state), err
}

// UnmarshalText restores the generator's state.
func (g *Generator) UnmarshalText(text []byte) error {
	state, err := hex.AppendDecode(nil, text)
	if err != nil {
		return fmt.Errorf("reading the dice generator: %w", err)
	}
	return g.pcg.UnmarshalBinary(state)
}
