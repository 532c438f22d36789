package rules

import "muster/domain/entity"

// KungFu is the secret techniques; the TOML explains each figure.
type KungFu struct {
	Monk            string      `toml:"monk" json:"monk,omitzero"`
	MonthsAChamber  int         `toml:"months_a_chamber" json:"months_a_chamber,omitzero"`
	ChanceAWisdom   int         `toml:"chance_a_wisdom" json:"chance_a_wisdom,omitzero"`
	BestChance      int         `toml:"best_chance" json:"best_chance,omitzero"`
	MinutesAChamber int         `toml:"minutes_a_chamber" json:"minutes_a_chamber,omitzero"`
	TooManyMinutes  int         `toml:"too_many_minutes" json:"too_many_minutes,omitzero"`
	FighterChambers Steps       `toml:"fighter_chambers" json:"fighter_chambers,omitzero"`
	MonkChambers    Steps       `toml:"monk_chambers" json:"monk_chambers,omitzero"`
	Techniques      []Technique `toml:"techniques" json:"techniques,omitempty"`
}

// Technique is a secret technique.
type Technique struct {
	Name    string `toml:"name" json:"name,omitzero"`
	Chamber int    `toml:"chamber" json:"chamber,omitzero"`
	Needs   string `toml:"needs" json:"needs,omitzero"`
	Effect  string `toml:"effect" json:"effect,omitzero"`
}

// Technique finds a technique by name.
func (k *KungFu) Technique(name string) (Technique, error) {
	return findLoosely("technique", name, k.Techniques, func(t Technique) string { return t.Name })
}

// Chambers is a class's table of the highest chamber by level, or nil if it has no kung-fu.
func (k *KungFu) Chambers(class Class) Steps {
	switch {
	case class.ID == k.Monk:
		return k.MonkChambers
	case class.Group == Warrior:
		return k.FighterChambers
	}
	return nil
}

// Reaches is the first level or score at which a table gives at least value.
func (s Steps) Reaches(value int) (from int, ever bool) {
	for _, step := range s {
		if step.Value >= value {
			return step.From, true
		}
	}
	return 0, false
}

func (k *KungFu) settle() error {
	return entity.FirstError(
		checkUnique("techniques", k.Techniques, func(t Technique) string { return t.Name }),
		k.FighterChambers.check("fighter_chambers"), k.MonkChambers.check("monk_chambers"),
	)
}
