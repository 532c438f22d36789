package battle

import (
	"errors"
	"fmt"
	"slices"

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

// Stance is how boldly a character fights.
type Stance string

// The stances.
const (
	Heroic   Stance = "heroic"
	Normal   Stance = "normal"
	Cautious Stance = "cautious"
	Cowardly Stance = "cowardly"
)

// Stances lists the stances, boldest first.
func Stances() []Stance { return []Stance{Heroic, Normal, Cautious, Cowardly} }

// Label is the stance as the GM reads it.
func (s Stance) Label() string { return explain.Capital(string(s)) }

func (s Stance) timid() bool { return s == Cautious || s == Cowardly }

func (s Stance) modifier(m *rules.Mass) int {
	switch {
	case s == Heroic:
		return m.Heroic
	case s.timid():
		return m.Timid
	}
	return 0
}

// Condition says whether a character is still in the battle.
type Condition string

// The conditions.
const (
	Present  Condition = "present"
	deserted Condition = "deserted"
	Captured Condition = "captured"
	Killed   Condition = "killed"
)

// Conditions lists the conditions.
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
	// Aloof marks a leader who commands without being entered as a character,
	// and so rolls no results.
	Aloof bool `json:"aloof,omitempty"`
	// Led marks whoever has led the army at any time.
	Led       bool      `json:"led,omitempty"`
	Condition Condition `json:"condition"`

	HP      int `json:"hp"`
	StartHP int `json:"start_hp"`
	MaxHP   int `json:"max_hp"`
	DP      int `json:"dp,omitempty"`
	StartDP int `json:"start_dp,omitempty"`
	MaxDP   int `json:"max_dp,omitempty"`

	// Stance is for the coming turn. Held is that of today's last turn, which
	// has been kept for Streak turns.
	Stance Stance `json:"stance"`
	Held   Stance `json:"held,omitempty"`
	Streak int    `json:"streak,omitempty"`
	// Challenged marks a challenge made in the coming turn.
	Challenged bool `json:"challenged,omitempty"`

	// Stances has the stance of every turn fought. It is shared between
	// clones, so it grows only by copying.
	Stances []Stance `json:"stances,omitempty"`
	Foes    int      `json:"foes,omitempty"`
	Damage  int      `json:"damage,omitempty"`
	Honours int      `json:"honours,omitempty"`
	Last    string   `json:"last,omitempty"`
}

func enlist(c *roster.Character, s Side, r *rules.Characters) Hero {
	return Hero{
		ID: c.ID, Name: c.Name, Calling: c.Calling(r), Level: c.Rank(), Cha: c.Cha, Player: c.Kind == roster.PC,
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

func (b *Battle) hero(id entity.ID) (*Hero, error) {
	if h := b.Hero(id); h != nil {
		return h, nil
	}
	return nil, errors.New("that character is not in " + b.Name)
}

// Fights reports whether the character takes a stance and rolls each turn.
func (h *Hero) Fights() bool { return h.Condition == Present && h.Role != Support && !h.Aloof }

func (b *Battle) fighter(id entity.ID) (*Hero, error) {
	h, err := b.hero(id)
	switch {
	case err != nil:
		return nil, err
	case h.Condition != Present:
		return nil, fmt.Errorf("%s is out of the battle: %s", h.Name, h.Condition)
	case h.Aloof:
		return nil, fmt.Errorf("%s commands, but was not entered as a character in the battle", h.Name)
	case h.Role == Support:
		return nil, fmt.Errorf("%s is in support, away from the fighting", h.Name)
	}
	return h, nil
}

// wound takes damage from the defence pool and then from hit points.
func (h *Hero) wound(damage int) {
	absorbed := min(damage, h.DP)
	h.DP, h.HP, h.Damage = h.DP-absorbed, max(h.HP-damage+absorbed, 0), h.Damage+damage
	if h.HP == 0 {
		h.Condition = Killed
	}
}

// Survives reports whether the character would live through so much damage.
func (h Hero) Survives(damage int) bool {
	h.wound(damage)
	return h.Condition != Killed
}

// Heroism is the character's Heroism Modifier.
func (h *Hero) Heroism(m *rules.Mass) explain.Sum {
	var sum explain.Sum
	for _, stance := range Stances() {
		turns := h.TurnsIn(stance)
		sum = sum.Add(fmt.Sprintf("for %s %s", explain.Count(turns, "turn", "turns"), stance), turns*stance.modifier(m))
	}
	if len(h.Stances) == 0 || m.Switches.At(rules.HeroismSummed) {
		return sum
	}
	return sum.Become(fmt.Sprintf("to the mean of %d turns", len(h.Stances)), explain.Nearest(sum.Total(), len(h.Stances)))
}

// TurnsIn counts the turns fought in a stance.
func (h *Hero) TurnsIn(stance Stance) int {
	turns := 0
	for _, s := range h.Stances {
		if s == stance {
			turns++
		}
	}
	return turns
}

// StanceBar says why the character cannot take a stance now, or nothing if they can.
func (h *Hero) StanceBar(to Stance) error {
	switch {
	case h.Challenged && to != Heroic:
		return fmt.Errorf("%s has made a challenge, and must be heroic this turn", h.Name)
	case h.Held == Heroic && to.timid() || h.Held.timid() && to == Heroic:
		return fmt.Errorf("%s was %s last turn, and a stance shifts one step at a time: normal comes before %s", h.Name, h.Held, to)
	}
	return nil
}

// TakeStance sets a character's stance for the coming turn.
func (b *Battle) TakeStance(id entity.ID, to Stance) error {
	h, err := b.fighter(id)
	if err := entity.FirstError(b.expectTurn(), err, entity.CheckOneOf("a stance", to, Stances()...)); err != nil {
		return err
	}
	if err := h.StanceBar(to); err != nil {
		return err
	}
	h.Stance = to
	return nil
}

// Exit names the way out of the fighting that a character's streak has opened,
// "Retire" or "Desert", or nothing.
func (b *Battle) Exit(h *Hero) string {
	if b.Phase != Fighting || !h.Fights() || h.Streak < b.Rules.TurnsToLeave {
		return ""
	}
	return map[Stance]string{Cautious: "Retire", Cowardly: "Desert"}[h.Held]
}

// Leave takes the way out that Exit names.
func (b *Battle) Leave(id entity.ID) error {
	h, err := b.fighter(id)
	if err := entity.FirstError(b.expect(Fighting), err); err != nil {
		return err
	}
	if b.Exit(h) == "" {
		return fmt.Errorf("%s can leave the fighting only after %d cautious or %[2]d cowardly turns running", h.Name, b.Rules.TurnsToLeave)
	}
	if h.Held == Cautious {
		h.Role, h.Last = Support, "retired to a supporting role"
	} else {
		h.Condition, h.Last = deserted, "deserted the field"
	}
	b.record(Entry{Kind: Happened, Text: h.Name + " " + h.Last + "."})
	return nil
}
