package battle

import (
	"errors"
	"fmt"
	"slices"

	"muster/domain/ask"
	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/roster"
	"muster/domain/rules"
)

// Role is a character's part in a battle.
type Role string

// The roles.
const (
	Fighter Role = "fighter"
	Leader  Role = "leader"
	Support Role = "support"
)

// Condition says whether a character is still in the battle.
type Condition string

// The conditions.
const (
	Present  Condition = "present"
	deserted Condition = "deserted"
	Captured Condition = "captured"
	Killed   Condition = "killed"
	// These two come only from outside the battle: down has no hit points left, and absent has retired from play.
	down   Condition = "down"
	absent Condition = "absent"
)

// Conditions lists the conditions that can come of the battle itself.
func Conditions() []Condition { return []Condition{Present, deserted, Captured, Killed} }

// Label is the condition as the GM reads it.
func (c Condition) Label() string { return explain.Capital(string(c)) }

// Hero is a named character in a battle, however unheroic.
type Hero struct {
	ID      entity.ID `json:"id"`
	Name    string    `json:"name"`
	Calling string    `json:"calling"`
	Level   int       `json:"level"`
	Cha     int       `json:"cha"`
	Player  bool      `json:"player,omitempty"`
	Side    Side      `json:"side"`
	Role    Role      `json:"role"`
	// CommandsOnly marks a leader who commands without being entered as a character,
	// and so rolls no results.
	CommandsOnly bool `json:"aloof,omitempty"`
	// HasLed marks whoever has led the army at any time.
	HasLed    bool      `json:"led,omitempty"`
	Condition Condition `json:"condition"`
	// OwnCondition is set while something outside the battle decides Condition. It is what that would otherwise be.
	OwnCondition Condition `json:"own_condition,omitempty"`

	// StartHP and StartDP are what the character would have but for the battle's own wounds.
	HP      int `json:"hp"`
	StartHP int `json:"start_hp"`
	MaxHP   int `json:"max_hp"`
	DP      int `json:"dp,omitempty"`
	StartDP int `json:"start_dp,omitempty"`
	MaxDP   int `json:"max_dp,omitempty"`

	// Stance is for the coming turn.
	Stance Stance `json:"stance"`
	// LastStance is the stance of today's last turn, which has been kept for Streak turns.
	LastStance Stance `json:"held,omitempty"`
	Streak     int    `json:"streak,omitempty"`
	// Challenged marks a challenge made in the coming turn.
	Challenged bool `json:"challenged,omitempty"`

	// Stances has the stance of every turn fought. It is shared between
	// clones, so it grows only by copying.
	Stances   []Stance `json:"stances,omitempty"`
	Foes      int      `json:"foes,omitempty"`
	Damage    int      `json:"damage,omitempty"`
	Honours   int      `json:"honours,omitempty"`
	LastEvent string   `json:"last,omitempty"`
}

func newHero(c *roster.Character, s Side, r *rules.Characters) Hero {
	return Hero{
		ID: c.ID, Name: c.Name, Calling: c.ClassAndLevel(r), Level: c.EffectiveLevel(), Cha: c.Cha, Player: c.Kind == roster.PC,
		Side: s, Role: Fighter, Condition: Present, Stance: Normal,
		HP: c.HP, StartHP: c.HP, MaxHP: c.MaxHP, DP: c.DP, StartDP: c.DP, MaxDP: c.MaxDP,
	}
}

// Hero finds a character in the battle, or nil.
func (b *Battle) Hero(id entity.ID) *Hero {
	if i := slices.IndexFunc(b.State.Heroes, func(h Hero) bool { return h.ID == id }); i >= 0 {
		return &b.State.Heroes[i]
	}
	return nil
}

func (b *Battle) findHero(id entity.ID) (*Hero, error) {
	if h := b.Hero(id); h != nil {
		return h, nil
	}
	return nil, errors.New("that character is not in " + b.Name)
}

// Fights reports whether the character takes a stance and rolls each turn.
func (h *Hero) Fights() bool { return h.Condition == Present && h.Role != Support && !h.CommandsOnly }

func (b *Battle) findFighter(id entity.ID) (*Hero, error) {
	h, err := b.findHero(id)
	switch {
	case err != nil:
		return nil, err
	case h.Condition != Present:
		return nil, h.errOutOfBattle()
	case h.CommandsOnly:
		return nil, entity.Refuse(ErrForbidden, "%s commands, but was not entered as a character in the battle", h.Name)
	case h.Role == Support:
		return nil, entity.Refuse(ErrForbidden, "%s is in support, away from the fighting", h.Name)
	}
	return h, nil
}

func (h *Hero) errOutOfBattle() error {
	return entity.Refuse(ErrForbidden, "%s is out of the battle: %s", h.Name, h.Condition)
}

// wound takes damage from the defence pool and then from hit points.
func (h *Hero) wound(damage int) {
	absorbed := min(damage, h.DP)
	h.DP -= absorbed
	h.HP = max(h.HP-(damage-absorbed), 0)
	h.Damage += damage
	if h.HP == 0 {
		h.Condition = Killed
	}
}

// Wounded is the character as they would be after so much damage.
func (h Hero) Wounded(damage int) Hero {
	h.wound(damage)
	return h
}

func (h *Hero) questionKey(name string) string { return fmt.Sprintf("hero/%d/%s", h.ID, name) }

func (h *Hero) die(key, what, hint string, d dice.Expr) ask.Question {
	return ask.Question{Key: h.questionKey(key), Who: h.Name, What: what, Hint: hint, Dice: d, Player: h.Player}
}

// chance asks for a d100, which succeeds at or under the percentage.
// For a chance of 0 or 100 no die is rolled, and the total is 100.
func (h *Hero) chance(key, what string, percent int) ask.Question {
	d := dice.D(100)
	if percent <= 0 || percent >= 100 {
		d = dice.Expr{Plus: 100}
	}
	return h.die(key, what, fmt.Sprintf("%d or under", percent), d)
}

// Health writes a character's hit points, and their defence pool if they have one.
func (h *Hero) Health() string {
	health := fmt.Sprintf("%d/%d hp", h.HP, h.MaxHP)
	if h.MaxDP > 0 {
		health += fmt.Sprintf(", %d DP", h.DP)
	}
	return health
}
