package rules

import (
	"strings"

	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/explain"
)

// MassBattle is Scalemail, the mass-battle rules; their TOML explains each figure.
// A battle stores the rules that it began with, as JSON.
type MassBattle struct {
	Mending `toml:"-" json:"-"`

	TurnsADay       int       `toml:"turns_a_day" json:"turns_a_day" range:"1..100"`
	Preparation     dice.Expr `toml:"preparation" json:"preparation" range:"-10..100"`
	DeadlocksToDraw int       `toml:"deadlocks_to_draw" json:"deadlocks_to_draw" range:"1..100"`
	Demoralised     int       `toml:"demoralised" json:"demoralised" range:"-100..100"`
	Desperate       int       `toml:"desperate" json:"desperate" range:"-100..100"`
	DesperateLoss   dice.Expr `toml:"desperate_loss" json:"desperate_loss" range:"0..1000"`
	Retreating      int       `toml:"retreating" json:"retreating" range:"-100..100"`
	HopelessOdds    int       `toml:"hopeless_odds" json:"hopeless_odds" range:"1..1000"`
	HopelessRetreat int       `toml:"hopeless_retreat" json:"hopeless_retreat" range:"0..100"`
	WinnerWounded   int       `toml:"winner_wounded" json:"winner_wounded" range:"0..100"`
	LoserWounded    int       `toml:"loser_wounded" json:"loser_wounded" range:"0..100"`
	WoundedReturn   int       `toml:"wounded_return" json:"wounded_return" range:"0..100"`
	ScaleAdviceOver int       `toml:"scale_advice_over" json:"scale_advice_over" range:"1..1000000"`
	ScaleAdviceAim  int       `toml:"scale_advice_aim" json:"scale_advice_aim" range:"1..1000000"`

	Heroic            int `toml:"heroic" json:"heroic" range:"-10..10"`
	Timid             int `toml:"timid" json:"timid" range:"-10..10"`
	TurnsToLeave      int `toml:"turns_to_leave" json:"turns_to_leave" range:"1..100"`
	WoundDie          int `toml:"wound_die" json:"wound_die" range:"2..100"`
	ChallengeAccepted int `toml:"challenge_accepted" json:"challenge_accepted" range:"0..100"`
	ChallengeForced   int `toml:"challenge_forced" json:"challenge_forced" range:"0..100"`
	HeroismXP         int `toml:"heroism_xp" json:"heroism_xp" range:"0..100000"`
	SupportHonours    int `toml:"support_honours" json:"support_honours" range:"0..100"`
	LeaderCaptured    int `toml:"leader_captured" json:"leader_captured" range:"-20..20"`
	FoeHPALevel       int `toml:"foe_hp_a_level" json:"foe_hp_a_level" range:"0..100"`

	Polearm       int            `toml:"polearm" json:"polearm" range:"-100..100"`
	Missile       int            `toml:"missile" json:"missile" range:"-100..100"`
	Armour        []ArmourGrade  `toml:"armour" json:"armour" rows:"4"`
	Mounts        []Mount        `toml:"mounts" json:"mounts" rows:"1..2000"`
	Outnumbering  []int          `toml:"outnumbering" json:"outnumbering" range:"-1000..1000" rows:"1..100"`
	Overwhelming  int            `toml:"overwhelming" json:"overwhelming" range:"-1000..1000"`
	Outnumbered   []int          `toml:"outnumbered" json:"outnumbered" range:"-1000..1000" rows:"1..100"`
	Circumstances []Circumstance `toml:"circumstances" json:"circumstances" rows:"1..2000"`

	Results   BattleResults `toml:"results" json:"results"`
	FoeLevels []FoeLevels   `toml:"foe_levels" json:"foe_levels" rows:"1..100"`
	FoeXP     FoeXP         `toml:"foe_xp" json:"foe_xp"`
	Honours   []Honour      `toml:"honours" json:"honours" rows:"1..20"`
	Captured  []CaptureFate `toml:"captured" json:"captured" rows:"1..20"`
	Switches  Switches      `toml:"switches" json:"switches" rows:"0..100"`
}

// ArmourGrade is how well a unit is armoured.
type ArmourGrade struct {
	ID     string `toml:"id" json:"id"`
	Name   string `toml:"name" json:"name"`
	AP     int    `toml:"ap" json:"ap" range:"-100..100"`
	FromAC int    `toml:"from_ac" json:"from_ac" range:"-20..30"`
	// Named is a word that puts any armour so called in this grade.
	Named string `toml:"named" json:"named,omitzero"`
}

// Mount is a kind of steed.
type Mount struct {
	ID       string `toml:"id" json:"id"`
	Name     string `toml:"name" json:"name"`
	AP       int    `toml:"ap" json:"ap" range:"-100..100"`
	Examples string `toml:"examples" json:"examples"`
}

// Circumstance is a standing advantage or handicap in a battle.
type Circumstance struct {
	ID   string `toml:"id" json:"id"`
	Name string `toml:"name" json:"name"`
	AP   int    `toml:"ap" json:"ap" range:"-1000..1000"`
	// Side is "attacker" or "defender" if the circumstance is meant for only one.
	Side   string `toml:"side" json:"side,omitzero"`
	Rivals string `toml:"rivals" json:"rivals,omitzero"`
	Wall   bool   `toml:"wall" json:"wall,omitzero"`
}

// Switch finds one of the battle's switches by name.
func (m *MassBattle) Switch(name string) (Switch, error) {
	return entity.Find("switch of a battle", name, m.Switches, func(s Switch) string { return s.Name })
}

// WithSwitches returns the rules with some switches set, by name. If that changes none, it returns the rules themselves.
func (m *MassBattle) WithSwitches(values map[string]string) *MassBattle {
	for name, value := range values {
		if m.Switches.value(name) != value {
			changed := *m
			changed.Switches = m.Switches.with(values)
			return &changed
		}
	}
	return m
}

// Circumstance finds a circumstance by id.
func (m *MassBattle) Circumstance(id string) (Circumstance, error) {
	return entity.Find("circumstance", hyphenated(id), m.Circumstances, func(c Circumstance) string { return c.ID })
}

// Mount finds a mount by id.
func (m *MassBattle) Mount(id string) (Mount, error) {
	return entity.Find("kind of mount", id, m.Mounts, func(m Mount) string { return m.ID })
}

// ParseArmourGrade grades a unit's armour from the grade's name, an armour class or
// the name of a suit.
func (s *Set) ParseArmourGrade(text string) (ArmourGrade, error) {
	folded := strings.ReplaceAll(entity.Fold(text), "armored", "armoured")
	var ids []string
	for _, grade := range s.Mass.Armour {
		if folded == grade.ID || grade.Named != "" && strings.Contains(folded, grade.Named) {
			return grade, nil
		}
		ids = append(ids, grade.ID)
	}
	ac, err := entity.ReadNumber(strings.TrimPrefix(folded, "ac"))
	if err != nil {
		suit, err := s.Characters.Suit(text)
		if err != nil {
			return ArmourGrade{}, entity.Refuse(entity.ErrUnknownName,
				"%q is no armour: give %s, an armour class, or a suit such as chain mail", text, explain.List(ids, "or"))
		}
		ac = suit.AC
	}
	for _, grade := range s.Mass.Armour {
		if ac >= grade.FromAC {
			return grade, nil
		}
	}
	return s.Mass.Armour[len(s.Mass.Armour)-1], nil
}

// HeadcountModifier is the attacker's modifier for the two headcounts, neither of them zero.
func (m *MassBattle) HeadcountModifier(attackers, defenders int) int {
	switch {
	case attackers < defenders:
		return m.Outnumbered[min(defenders/attackers, len(m.Outnumbered))-1]
	case attackers > defenders*len(m.Outnumbering):
		return m.Overwhelming
	}
	return m.Outnumbering[attackers/defenders-1]
}

func (m *MassBattle) prepare() error {
	return entity.FirstError(
		checkRising("armour", m.Armour, func(a ArmourGrade) int { return -a.FromAC }),
		m.checkResults(),
		m.Switches.prepare(),
	)
}
