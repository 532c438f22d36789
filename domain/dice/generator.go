package dice

import (
	"encoding/hex"
	"fmt"
	"math/rand/v2"
)

// Generator rolls dice. It is a plain value: a copy rolls the same faces as
// the original, which is how undo brings the same dice back.
type Generator struct{ pcg rand.PCG }

// stream is half of every seed. Any fixed value serves.
const stream = 0x6d75737465720001

// Seeded starts a generator.
func Seeded(seed uint64) Generator {
	return Generator{pcg: *rand.NewPCG(seed, stream)}
}

// Roll throws one die.
func (g *Generator) Roll(sides int) int { return rand.New(&g.pcg).IntN(sides) + 1 }

// Fraction is a number from 0 up to 1, for a choice that no die makes.
func (g *Generator) Fraction() float64 {
	const bits = 53
	return float64(float64(g.pcg.Uint64()>>(64-bits)) / (1 << bits))
}

// Fork starts another generator from one number of this one's, so that however much the new one is used, this one goes on alike.
func (g *Generator) Fork() (fork Generator) {
	fork.pcg.Seed(g.pcg.Uint64(), stream)
	return fork
}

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
