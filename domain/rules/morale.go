package rules

// Morale is the figures of a morale check; its TOML explains each.
type Morale struct {
	Base           int `toml:"base" json:"base,omitzero" range:"0..200"`
	AHitDie        int `toml:"a_hit_die" json:"a_hit_die,omitzero" range:"0..100"`
	MostChecks     int `toml:"most_checks" json:"most_checks,omitzero" range:"0..3"`
	AHead          int `toml:"a_head" json:"a_head,omitzero" range:"0..100"`
	MostForHeads   int `toml:"most_for_heads" json:"most_for_heads,omitzero" range:"0..1000"`
	QuarterLost    int `toml:"quarter_lost" json:"quarter_lost,omitzero" range:"0..100"`
	HalfLost       int `toml:"half_lost" json:"half_lost,omitzero" range:"0..100"`
	Outnumbered    int `toml:"outnumbered" json:"outnumbered,omitzero" range:"0..100"`
	TwoToOne       int `toml:"two_to_one" json:"two_to_one,omitzero" range:"0..100"`
	LeaderDown     int `toml:"leader_down" json:"leader_down,omitzero" range:"0..100"`
	FleesFrom      int `toml:"flees_from" json:"flees_from,omitzero" range:"1..1000"`
	SurrendersFrom int `toml:"surrenders_from" json:"surrenders_from,omitzero" range:"1..1000"`
}

// UsualScore is the score of a creature that has none of its own.
func (m Morale) UsualScore(hitDice int) int { return m.Base + m.AHitDie*hitDice }

// fillInMorale gives the standard figures to stored rules from before there were any, and reports whether it did.
func fillInMorale(stored document, standard *Set) bool {
	osric, isOSRIC := stored.(*OSRIC)
	if !isOSRIC || osric.Morale != (Morale{}) {
		return false
	}
	osric.Morale = standard.OSRIC.Morale
	return true
}
