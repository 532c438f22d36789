package d20

import "muster/domain/explain"

// Numbed is the damage that a called shot must exceed to numb: a quarter of full hit points and defence pool together.
func (f *Fighter) Numbed() int { return explain.Up(f.MaxHP+f.MaxDP, 4) }

// Useless is the hit points that a numbing called shot must also take to make the part useless: a quarter of the full figure.
func (f *Fighter) Useless() int { return explain.Up(f.MaxHP, 4) }
