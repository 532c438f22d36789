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
	// Board is the duel or melee in which it is fought out, Against the foe there, and MadeUp that foe if made for the purpose.
	Board   entity.ID `json:"board,omitempty"`
	Against entity.ID `json:"against,omitempty"`
	MadeUp  entity.ID `json:"made_up,omitempty"`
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
	return Fight{Foe: nameless(level), Level: level}, nil
}

func nameless(level int) string { return fmt.Sprintf("a level-%d foe", level) }

func (b *Battle) addFight(h *Hero, f Fight) {
	s := &b.State
	f.Number, f.Hero, f.Day, f.Turn, f.Rout = len(s.Fights)+1, h.ID, s.Day, s.Turn+1, h.Role == Support
	s.Fights = append(s.Fights, f)
}

// Waiting finds a fight that has no outcome yet.
func (b *Battle) Waiting(number int) (Fight, error) {
	if err := b.expect(Fighting, Reckoning); err != nil {
		return Fight{}, err
	}
	if number < 1 || number > len(b.State.Fights) || b.State.Fights[number-1].Result != Unfought {
		return Fight{}, fmt.Errorf("no fight number %d is waiting", number)
	}
	return b.State.Fights[number-1], nil
}

// Stage notes that a fight has gone to the board, against a foe who is made up or from the roster.
func (b *Battle) Stage(number int, board entity.ID, foe *roster.Character, madeUp bool) error {
	waiting, err := b.Waiting(number)
	if err != nil {
		return err
	}
	f, h, rival := &b.State.Fights[number-1], b.Hero(waiting.Hero), b.Hero(foe.ID)
	switch {
	case h.Condition != Present:
		return fmt.Errorf("%s is %s, and cannot fight", h.Name, h.Condition)
	case rival != nil && (rival.Side == h.Side || rival.Condition != Present):
		return fmt.Errorf("%s is not in the enemy's ranks", foe.Name)
	case madeUp:
		if f.Against != f.MadeUp {
			// The foe from the roster whom it was first opened against gives way.
			f.Foe = nameless(f.Level)
		}
		f.MadeUp = foe.ID
	case rival != nil:
		f.FoeID = foe.ID
		fallthrough
	default:
		f.Foe, f.Level = foe.Name, foe.Rank()
	}
	f.Board, f.Against = board, foe.ID
	b.record(Entry{Kind: Happened, Text: fmt.Sprintf("%s and %s come to blows.", h.Name, f.Foe)})
	return nil
}

// Hurt gives a character in the battle the damage that they took in someone else's fight. Anyone else is left alone.
func (b *Battle) Hurt(id entity.ID, damage int, killed bool) {
	if h := b.Hero(id); h != nil {
		h.endFight(damage, killed, false)
	}
}

// Resolve records how a fight ended.
func (b *Battle) Resolve(number int, r FightReport) error {
	_, noFight := b.Waiting(number)
	if err := entity.FirstError(
		noFight,
		entity.CheckOneOf("a fight's result", r.Result, FightResults()...),
		entity.CheckRange("damage", r.Damage, 0, roster.MaxHP),
		entity.CheckRange("the foe's damage", r.FoeDamage, 0, roster.MaxHP),
		entity.CheckText("a note", r.Note),
	); err != nil {
		return err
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
