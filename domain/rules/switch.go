package rules

import (
	"fmt"
	"maps"
	"slices"
	"strconv"

	"muster/domain/entity"
)

// Switch is a point on which the GM chooses between readings of a rule, or,
// when it has no choices, sets a figure from 0 to Most.
type Switch struct {
	Name    string   `toml:"name" json:"name"`
	Title   string   `toml:"title" json:"title"`
	About   string   `toml:"about" json:"about"`
	Default string   `toml:"default" json:"default"`
	Choices []Choice `toml:"choices" json:"choices,omitempty" rows:"0..100"`
	Most    int      `toml:"most" json:"most,omitempty" range:"0..1000000"`
	Value   string   `toml:"-" json:"value"`
}

// Choice is one position of a switch.
type Choice struct {
	Value string `toml:"value" json:"value"`
	Label string `toml:"label" json:"label"`
}

// Switches are the switches of one game.
type Switches []Switch

// SwitchSetting is a switch at one of its choices.
type SwitchSetting struct{ name, value string }

// The positions that change a calculation.
var (
	AdvisedScale        = SwitchSetting{"scale", "advised"}
	ScaleAsWritten      = SwitchSetting{"scale", "as-written"}
	AverageEquipment    = SwitchSetting{"equipment", "average"}
	CircumstancesOnRoll = SwitchSetting{"circumstances", "roll"}
	WallsPerDefender    = SwitchSetting{"walls", "per-defender"}
	APOnRoll            = SwitchSetting{"ap-on-roll", "on"}
	FreePreparation     = SwitchSetting{"preparation", "free"}
	StanceShifts        = SwitchSetting{"stance-column", "shifts"}
	HeroismSummed       = SwitchSetting{"heroism", "sum"}

	NoSacrifice      = SwitchSetting{"shield-sacrifice", "off"}
	SacrificeBySize  = SwitchSetting{"shield-sacrifice", "size"}
	IronBoss         = SwitchSetting{"iron-boss", "on"}
	PolearmsTopple   = SwitchSetting{"polearms", "on"}
	HouseProne       = SwitchSetting{"prone", "on"}
	CrossbowBonus    = SwitchSetting{"crossbows", "on"}
	FlasksAreWeapons = SwitchSetting{"flasks", "weapons"}
	AnyWeaponCharges = SwitchSetting{"charge-bonus", "any-weapon"}
	PassesInOSRIC    = SwitchSetting{"passes-in-osric", "on"}

	GoldForXP = SwitchSetting{"gold-for-xp", "on"}
)

// Name is the name of the setting's switch.
func (p SwitchSetting) Name() string { return p.name }

// Value is the choice at which the switch stands.
func (p SwitchSetting) Value() string { return p.value }

// Has reports whether a switch stands at a position.
func (s Switches) Has(p SwitchSetting) bool { return s.value(p.name) == p.value }

func (s Switches) value(name string) string {
	for i := range s {
		if s[i].Name == name {
			return s[i].Value
		}
	}
	return ""
}

// figure reads a switch that Read has already checked to be a number.
func (s Switches) figure(name string) int {
	n, _ := strconv.Atoi(s.value(name))
	return n
}

func (s Switches) prepare() error {
	for i, sw := range s {
		value, err := sw.ParseValue(sw.Default)
		if err != nil {
			return err
		}
		s[i].Value = value
	}
	return nil
}

func (s Switches) with(values map[string]string) Switches {
	s = slices.Clone(s)
	for i, sw := range s {
		if value, set := values[sw.Name]; set {
			s[i].Value = value
		}
	}
	return s
}

// ParseValue checks a value for the switch and returns it in its stored form.
func (s Switch) ParseValue(value string) (string, error) {
	if len(s.Choices) == 0 {
		n, err := entity.ReadNumber(value)
		if err != nil {
			return "", fmt.Errorf("%s: %w", s.Name, err)
		}
		return strconv.Itoa(n), entity.CheckRange(s.Name, n, 0, s.Most)
	}
	values := make([]string, len(s.Choices))
	for i, c := range s.Choices {
		values[i] = c.Value
	}
	value = entity.Fold(value)
	return value, entity.CheckOneOf(s.Name, value, values...)
}

// Label is the switch's value as the GM reads it.
func (s Switch) Label() string {
	for _, c := range s.Choices {
		if c.Value == s.Value {
			return c.Label
		}
	}
	return s.Value
}

// Switches returns a new list of every switch of every game.
func (s *Set) Switches() Switches {
	return slices.Concat(s.Mass.Switches, s.OSRIC.Switches, s.Saga.Switches, s.Characters.Switches)
}

// Switch finds a switch by name.
func (s *Set) Switch(name string) (Switch, error) {
	return entity.Find("switch", name, s.Switches(), func(s Switch) string { return s.Name })
}

// WithSwitches returns the rules with some switches set, by name.
func (s *Set) WithSwitches(values map[string]string) (*Set, error) {
	for _, name := range slices.Sorted(maps.Keys(values)) {
		sw, err := s.Switch(name)
		if err != nil {
			return nil, err
		}
		if _, err := sw.ParseValue(values[name]); err != nil {
			return nil, err
		}
	}
	mass := *s.Mass
	mass.Switches = mass.Switches.with(values)
	osric := *s.OSRIC
	osric.Switches = osric.Switches.with(values)
	saga := *s.Saga
	saga.Switches = saga.Switches.with(values)
	characters := *s.Characters
	characters.Switches = characters.Switches.with(values)
	set := *s
	set.Characters = &characters
	set.Mass = &mass
	set.OSRIC = &osric
	set.Saga = &saga
	return &set, nil
}
