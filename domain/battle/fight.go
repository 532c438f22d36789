package battle

import (
	"fmt"

	"muster/domain/ask"
	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/roster"
	"muster/domain/rules"
)

const maxXP = 10_000_000

// FightResult is how a single combat ended.
type FightResult string

// The results of a fight.
const (
	Unfought     FightResult = ""
	FoeSlain     FightResult = "slain"
	FoeCaptured  FightResult = "taken"
	Parted       FightResult = "parted"
	HeroCaptured FightResult = "captured"
	HeroKilled   FightResult = "killed"
)

// FightResults lists the ways that a fight can end.
func FightResults() []FightResult {
	return []FightResult{FoeSlain, FoeCaptured, Parted, HeroCaptured, HeroKilled}
}

// Label is the result as the GM reads it.
func (r FightResult) Label() string {
	return map[FightResult]string{
		FoeSlain: "Slew the foe", FoeCaptured: "Took the foe prisoner", Parted: "Both came away",
		HeroCaptured: "Was captured", HeroKilled: "Was killed",
	}[r]
}

// victorious reports whether the result is one that earns the foe's XP.
func (r FightResult) victorious() bool { return r == FoeSlain || r == FoeCaptured }

// Fight is an encounter or challenge, to be settled in single combat.
type Fight struct {
	// Number counts the battle's fights from 1.
	Number    int       `json:"number"`
	Hero      entity.ID `json:"hero"`
	Day       int       `json:"day"`
	Turn      int       `json:"turn"`
	Challenge bool      `json:"challenge,omitempty"`
	// Rout marks an encounter forced on someone in support, which earns no XP.
	Rout bool `json:"rout,omitempty"`
	// Foe describes the opponent. FoeID is set if that is a character in the battle.
	Foe    string      `json:"foe"`
	FoeID  entity.ID   `json:"foe_id,omitempty"`
	Level  int         `json:"level"`
	Result FightResult `json:"result,omitempty"`
	XP     int         `json:"xp,omitempty"`
}

// FightReport is the outcome of a fight.
type FightReport struct {
	Result FightResult
	// Damage is what the character took, and FoeDamage what a named foe took.
	Damage, FoeDamage int
	// XP, if nil, is the rules' proposal for a victory and nothing otherwise.
	XP   *int
	Note string
}

// Unfought lists the fights that wait for an outcome.
func (b *Battle) Unfought() []Fight {
	var waiting []Fight
	for _, f := range b.State.Fights {
		if f.Result == Unfought {
			waiting = append(waiting, f)
		}
	}
	return waiting
}

// Describe says who meets whom in a fight.
func (b *Battle) Describe(f Fight) string {
	verb := " meets "
	if f.Challenge {
		verb = " challenges "
	}
	return b.Hero(f.Hero).Name + verb + f.Foe
}

func (b *Battle) meetChampion(h *Hero, t *ask.Transcript) (Fight, error) {
	q := h.die("foe-level", "level of the foe", "", dice.D(rules.FoeDie))
	q.Player = false
	roll, err := t.One(q)
	if err != nil {
		return Fight{}, err
	}
	level := b.Rules.FoeLevel(h.Level, roll.Total())
	return Fight{Foe: fmt.Sprintf("a level-%d foe", level), Level: level}, nil
}

func (b *Battle) addFight(h *Hero, f Fight) {
	s := &b.State
	f.Number, f.Hero, f.Day, f.Turn, f.Rout = len(s.Fights)+1, h.ID, s.Day, s.Turn+1, h.Role == Support
	s.Fights = append(s.Fights, f)
}

// Resolve records how a fight ended.
func (b *Battle) Resolve(number int, r FightReport) error {
	if err := entity.FirstError(
		b.expect(Fighting, Reckoning),
		entity.CheckOneOf("a fight's result", r.Result, FightResults()...),
		entity.CheckRange("damage", r.Damage, 0, roster.MaxHP),
		entity.CheckRange("the foe's damage", r.FoeDamage, 0, roster.MaxHP),
		entity.CheckText("a note", r.Note),
	); err != nil {
		return err
	}
	if number < 1 || number > len(b.State.Fights) || b.State.Fights[number-1].Result != Unfought {
		return fmt.Errorf("no fight number %d is waiting", number)
	}
	f := &b.State.Fights[number-1]
	f.Result = r.Result
	switch {
	case f.Rout:
	case r.XP != nil:
		f.XP = *r.XP
	case r.Result.victorious():
		f.XP = b.Rules.ChampionXP(f.Level).Total()
	}
	if err := entity.CheckRange("XP", f.XP, 0, maxXP); err != nil {
		return err
	}
	h := b.Hero(f.Hero)
	h.endFight(r.Damage, r.Result == HeroKilled, r.Result == HeroCaptured)
	if foe := b.Hero(f.FoeID); foe != nil {
		foe.endFight(r.FoeDamage, r.Result == FoeSlain, r.Result == FoeCaptured)
	}
	h.Last = f.Outcome()
	if r.Damage > 0 {
		h.Last += fmt.Sprintf(", taking %d damage", r.Damage)
	}
	if h.Condition == Killed && r.Result != HeroKilled {
		h.Last += ", and lies dead"
	}
	b.record(Entry{Kind: Happened, Text: h.Name + " " + h.Last + ".", Note: r.Note})
	return nil
}

func (h *Hero) endFight(damage int, killed, captured bool) {
	h.wound(damage)
	switch {
	case killed:
		h.HP, h.Condition = 0, Killed
	case captured && h.Condition != Killed:
		h.Condition = Captured
	}
}

// Outcome tells what the character did in the fight, as in "slew a level-3 foe".
func (f Fight) Outcome() string {
	return fmt.Sprintf(map[FightResult]string{
		Unfought: "has yet to fight %s", FoeSlain: "slew %s", FoeCaptured: "took %s prisoner", Parted: "crossed swords with %s",
		HeroCaptured: "was captured by %s", HeroKilled: "was killed by %s",
	}[f.Result], f.Foe)
}
