package d20

import "muster/domain/explain"

// NumbingDamage is the damage that a called shot must exceed to numb: a quarter of full hit points and defence pool together.
func (f *Fighter) NumbingDamage() int { return explain.DivUp(f.MaxHP+f.MaxDP, 4) }

// CripplingDamage is the hit points that a numbing called shot must also take to make the part useless: a quarter of the full figure.
func (f *Fighter) CripplingDamage() int { return explain.DivUp(f.MaxHP, 4) }
