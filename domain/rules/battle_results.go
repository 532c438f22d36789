package rules

import (
	"fmt"

	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/explain"
)

// The dice that the characters' tables are rolled on.
const (
	ResultDie  = 10
	FoeDie     = 6
	FortuneDie = 20 // Battle Honours and Captured!
)

// BattleResults is the Battle Results table, a column at a time.
type BattleResults struct {
	Retreating []BattleResult `toml:"retreating" json:"retreating" rows:"10"`
	Losing     []BattleResult `toml:"losing" json:"losing" rows:"10"`
	Deadlocked []BattleResult `toml:"deadlocked" json:"deadlocked" rows:"10"`
	Winning    []BattleResult `toml:"winning" json:"winning" rows:"10"`
	Leader     []BattleResult `toml:"leader" json:"leader" rows:"10"`
}

// BattleResult is what a turn holds for a character: common foes felled, dice of
// wounds, and per cent chances.
type BattleResult struct {
	Foes      dice.Expr `toml:"foes" json:"foes,omitzero" range:"-10..100"`
	Wounds    int       `toml:"wounds" json:"wounds,omitzero" range:"0..20"`
	Encounter int       `toml:"encounter" json:"encounter,omitzero" range:"0..100"`
	Capture   int       `toml:"capture" json:"capture,omitzero" range:"0..100"`
	Honour    int       `toml:"honour" json:"honour,omitzero" range:"0..100"`
}

// FoeLevels is a column of the foe encounter table.
type FoeLevels struct {
	FromLevel int   `toml:"from_level" json:"from_level" range:"0..99"`
	Levels    []int `toml:"levels" json:"levels" range:"0..99" rows:"6"`
}

// FoeXP is the award for a foe, from level 1 up.
type FoeXP struct {
	Base  []int `toml:"base" json:"base" range:"0..1000000" rows:"1..100"`
	PerHP []int `toml:"per_hp" json:"per_hp" range:"0..500" rows:"1..100"`
}

// Honour is a row of the Battle Honours table.
type Honour struct {
	UpTo  int       `toml:"up_to" json:"up_to" range:"1..20"`
	Gold  dice.Expr `toml:"gold" json:"gold,omitzero" range:"0..1000000"`
	Item  string    `toml:"item" json:"item,omitzero"`
	Award string    `toml:"award" json:"award,omitzero"`
}

// CaptureFate is a row of the Captured! table.
type CaptureFate struct {
	UpTo         int       `toml:"up_to" json:"up_to" range:"1..20"`
	Text         string    `toml:"text" json:"text"`
	LosesGear    bool      `toml:"loses_gear" json:"loses_gear,omitzero"`
	LosesGold    bool      `toml:"loses_gold" json:"loses_gold,omitzero"`
	LosesXP      bool      `toml:"loses_xp" json:"loses_xp,omitzero"`
	Beating      dice.Expr `toml:"beating" json:"beating,omitzero" range:"0..200"`
	Held         bool      `toml:"held" json:"held,omitzero"`
	RansomALevel int       `toml:"ransom_a_level" json:"ransom_a_level,omitzero" range:"0..1000000"`
}

func (f FoeLevels) from() int   { return f.FromLevel }
func (h Honour) upTo() int      { return h.UpTo }
func (f CaptureFate) upTo() int { return f.UpTo }

// FoeLevel reads the foe encounter table.
func (m *MassBattle) FoeLevel(characterLevel, face int) int {
	return rowFrom(m.FoeLevels, characterLevel, FoeLevels.from).Levels[face-1]
}

// Honour reads the Battle Honours table.
func (m *MassBattle) Honour(roll int) Honour { return rowUpTo(m.Honours, roll, Honour.upTo) }

// Fate reads the Captured! table.
func (m *MassBattle) Fate(roll int) CaptureFate { return rowUpTo(m.Captured, roll, CaptureFate.upTo) }

// CommonFoeXP is the award for one common foe.
func (m *MassBattle) CommonFoeXP() int { return m.Switches.figure("foe-xp") }

// ChampionXP proposes the award for a foe met in single combat.
func (m *MassBattle) ChampionXP(level int) explain.Sum {
	if level < 1 {
		return explain.Of("for a common foe", m.CommonFoeXP())
	}
	row := min(level, len(m.FoeXP.Base)) - 1
	hp := level * m.FoeHPALevel
	return explain.Of(fmt.Sprintf("for level %d", level), m.FoeXP.Base[row]).
		Add(fmt.Sprintf("for %d hp (Muster's default) at %d", hp, m.FoeXP.PerHP[row]), hp*m.FoeXP.PerHP[row])
}

func (m *MassBattle) checkResults() error {
	if len(m.FoeXP.Base) != len(m.FoeXP.PerHP) {
		return fmt.Errorf("foe_xp has %d base awards and %d per_hp", len(m.FoeXP.Base), len(m.FoeXP.PerHP))
	}
	return entity.FirstError(
		checkRising("foe_levels", m.FoeLevels, FoeLevels.from),
		checkDie("honours", m.Honours, FortuneDie, Honour.upTo),
		checkDie("captured", m.Captured, FortuneDie, CaptureFate.upTo),
	)
}
