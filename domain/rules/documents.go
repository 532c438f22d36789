package rules

// Set is all the rules that a campaign plays by.
type Set struct {
	Origin
	Characters *Characters
	Weapons    *Weapons
	Mass       *Mass
	Fencing    *Fencing
	KungFu     *KungFu
	// Duel includes the rules of melee and Fencing.
	Duel *Duel
	// OSRIC includes those of melee and KungFu.
	OSRIC *OSRIC
	// Saga includes its gear.
	Saga *Saga
}

// place is a TOML document's name, and the part of a Set that it fills.
type place struct {
	name string
	into document
}

// blank makes an empty set, and lists its documents so that each comes after those that it refers to.
func blank() (*Set, []place) {
	s := &Set{Characters: new(Characters), Weapons: new(Weapons), Mass: new(Mass), Fencing: new(Fencing), KungFu: new(KungFu)}
	s.Duel = &Duel{Melee: &Melee{characters: s.Characters}, Fencing: s.Fencing}
	s.OSRIC = &OSRIC{Melee: s.Duel.Melee, KungFu: s.KungFu, Arms: s.Weapons}
	s.Saga = &Saga{Gear: new(SagaGear)}
	return s, []place{
		{"characters", s.Characters}, {"weapons", s.Weapons}, {"mass-battle", s.Mass}, {"schools", s.Fencing},
		{"kung-fu", s.KungFu}, {"melee", s.Duel.Melee}, {"dueling", s.Duel},
		{"osric", s.OSRIC}, {"saga-gear", s.Saga.Gear}, {"saga", s.Saga},
	}
}
