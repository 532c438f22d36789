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
	TurnsADay       int       `toml:"turns_a_day" json:"turns_a_day"`
	Preparation     dice.Expr `toml:"preparation" json:"preparation"`
	DeadlocksToDraw int       `toml:"deadlocks_to_draw" json:"deadlocks_to_draw"`
	Demoralised     int       `toml:"demoralised" json:"demoralised"`
	Desperate       int       `toml:"desperate" json:"desperate"`
	DesperateLoss   dice.Expr `toml:"desperate_loss" json:"desperate_loss"`
	Retreating      int       `toml:"retreating" json:"retreating"`
	HopelessOdds    int       `toml:"hopeless_odds" json:"hopeless_odds"`
	HopelessRetreat int       `toml:"hopeless_retreat" json:"hopeless_retreat"`
	WinnerWounded   int       `toml:"winner_wounded" json:"winner_wounded"`
	LoserWounded    int       `toml:"loser_wounded" json:"loser_wounded"`
	WoundedReturn   int       `toml:"wounded_return" json:"wounded_return"`
	ScaleAdviceOver int       `toml:"scale_advice_over" json:"scale_advice_over"`
	ScaleAdviceAim  int       `toml:"scale_advice_aim" json:"scale_advice_aim"`

	Heroic            int `toml:"heroic" json:"heroic"`
	Timid             int `toml:"timid" json:"timid"`
	TurnsToLeave      int `toml:"turns_to_leave" json:"turns_to_leave"`
	WoundDie          int `toml:"wound_die" json:"wound_die"`
	ChallengeAccepted int `toml:"challenge_accepted" json:"challenge_accepted"`
	ChallengeForced   int `toml:"challenge_forced" json:"challenge_forced"`
	HeroismXP         int `toml:"heroism_xp" json:"heroism_xp"`
	SupportHonours    int `toml:"support_honours" json:"support_honours"`
	LeaderCaptured    int `toml:"leader_captured" json:"leader_captured"`
	FoeHPALevel       int `toml:"foe_hp_a_level" json:"foe_hp_a_level"`

	Polearm       int            `toml:"polearm" json:"polearm"`
	Missile       int            `toml:"missile" json:"missile"`
	Armour        []ArmourGrade  `toml:"armour" json:"armour"`
	Mounts        []Mount        `toml:"mounts" json:"mounts"`
	Outnumbering  []int          `toml:"outnumbering" json:"outnumbering"`
	Overwhelming  int            `toml:"overwhelming" json:"overwhelming"`
	Outnumbered   []int          `toml:"outnumbered" json:"outnumbered"`
	Circumstances []Circumstance `toml:"circumstances" json:"circumstances"`

	Results   BattleResults `toml:"results" json:"results"`
	FoeLevels []FoeLevels   `toml:"foe_levels" json:"foe_levels"`
	FoeXP     FoeXP         `toml:"foe_xp" json:"foe_xp"`
	Honours   []Honour      `toml:"honours" json:"honours"`
	Captured  []CaptureFate `toml:"captured" json:"captured"`
	Switches  Switches      `toml:"switches" json:"switches"`
}

// ArmourGrade is how well a unit is armoured.
type ArmourGrade struct {
	ID     string `toml:"id" json:"id"`
	Name   string `toml:"name" json:"name"`
	AP     int    `toml:"ap" json:"ap"`
	FromAC int    `toml:"from_ac" json:"from_ac"`
	// Named is a word that puts any armour so called in this grade.
	Named string `toml:"named" json:"named,omitzero"`
}

// Mount is a kind of steed.
type Mount struct {
	ID       string `toml:"id" json:"id"`
	Name     string `toml:"name" json:"name"`
	AP       int    `toml:"ap" json:"ap"`
	Examples string `toml:"examples" json:"examples"`
}

// Circumstance is a standing advantage or handicap in a battle.
type Circumstance struct {
	ID   string `toml:"id" json:"id"`
	Name string `toml:"name" json:"name"`
	AP   int    `toml:"ap" json:"ap"`
	// Side is "attacker" or "defender" if the circumstance is meant for only one.
	Side   string `toml:"side" json:"side,omitzero"`
	Rivals string `toml:"rivals" json:"rivals,omitzero"`
	Wall   bool   `toml:"wall" json:"wall,omitzero"`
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
	err := entity.FirstError(
		entity.CheckRange("turns_a_day", m.TurnsADay, 1, 100),
		entity.CheckRange("scale_advice_aim", m.ScaleAdviceAim, 1, 1_000_000),
		entity.CheckRange("the number of outnumbering rows", len(m.Outnumbering), 1, 100),
		entity.CheckRange("the number of outnumbered rows", len(m.Outnumbered), 1, 100),
		checkRising("armour", m.Armour, func(a ArmourGrade) int { return -a.FromAC }),
		m.checkResults(),
	)
	if err != nil {
		return err
	}
	return m.Switches.prepare()
}
