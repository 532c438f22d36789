package battle

import (
	"fmt"

	"muster/domain/ask"
	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/event"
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
	// Waived is a fight that the GM has called off.
	Waived FightResult = "waived"
)

// FightResults lists the ways that a fight can end.
func FightResults() []FightResult {
	return []FightResult{FoeSlain, FoeCaptured, Parted, HeroCaptured, HeroKilled, Waived}
}

// fightWords has each result's label, and the format that tells it of a foe.
var fightWords = map[FightResult]struct{ label, told string }{
	Unfought:     {"", "has yet to fight %s"},
	FoeSlain:     {"Slew the foe", "slew %s"},
	FoeCaptured:  {"Took the foe prisoner", "took %s prisoner"},
	Parted:       {"Both came away", "crossed swords with %s"},
	HeroCaptured: {"Was captured", "was captured by %s"},
	HeroKilled:   {"Was killed", "was killed by %s"},
	Waived:       {"Never came to blows", "never came to blows with %s"},
}

// Label is the result as the GM reads it.
func (r FightResult) Label() string { return fightWords[r].label }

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
	// Later marks a fight that the GM has put off, so that the battle goes on without it.
	Later bool `json:"later,omitempty"`
	// Foe describes the opponent. FoeID is set if that is a character in the battle.
	Foe    string      `json:"foe"`
	FoeID  entity.ID   `json:"foe_id,omitempty"`
	Level  int         `json:"level"`
	Result FightResult `json:"result,omitempty"`
	XP     int         `json:"xp,omitempty"`
	// Board is the duel or melee in which it is fought out, and Against the foe there.
	Board   entity.ID `json:"board,omitempty"`
	Against entity.ID `json:"against,omitempty"`
	// MadeUp is the foe that was made for the purpose, if any.
	MadeUp entity.ID `json:"made_up,omitempty"`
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

// WaitingFights lists the fights that wait for an outcome.
func (b *Battle) WaitingFights() []Fight {
	var waiting []Fight
	for _, f := range b.State.Fights {
		if f.Result == Unfought {
			waiting = append(waiting, f)
		}
	}
	return waiting
}

// DescribeFight says who meets whom in a fight.
func (b *Battle) DescribeFight(f Fight) string {
	verb := " meets "
	if f.Challenge {
		verb = " challenges "
	}
	return b.Hero(f.Hero).Name + verb + f.Foe
}

func (b *Battle) rollChampion(h *Hero, t *ask.Transcript) (Fight, error) {
	q := h.die("foe-level", "level of the foe", "", dice.D(rules.FoeDie))
	q.Player = false
	roll, err := t.AskOne(q)
	if err != nil {
		return Fight{}, err
	}
	level := b.Rules.FoeLevel(h.Level, roll.Total())
	return Fight{Foe: namelessFoe(level), Level: level}, nil
}

func namelessFoe(level int) string { return fmt.Sprintf("a level-%d foe", level) }

func (b *Battle) addFight(h *Hero, f Fight) {
	f.Number = len(b.State.Fights) + 1
	f.Hero = h.ID
	f.Day, f.Turn = b.State.Day, b.State.Turn+1
	f.Rout = h.Role == Support
	b.State.Fights = append(b.State.Fights, f)
}

// WaitingFight finds a fight that has no outcome yet.
func (b *Battle) WaitingFight(number int) (Fight, error) {
	if err := b.expectPhase(Fighting, InAftermath); err != nil {
		return Fight{}, err
	}
	if number < 1 || number > len(b.State.Fights) || b.State.Fights[number-1].Result != Unfought {
		return Fight{}, entity.Refuse(ErrWrongTime, "no fight number %d is waiting", number)
	}
	return b.State.Fights[number-1], nil
}

// LeaveFightForLater lets the battle go on while a fight waits.
func (b *Battle) LeaveFightForLater(number int) error {
	f, err := b.WaitingFight(number)
	if err != nil {
		return err
	}
	if f.Later {
		return ErrNoChange
	}
	b.State.Fights[number-1].Later = true
	return nil
}

// SendToBoard notes that a fight has gone to the board, against a foe who is made up or from the roster.
func (b *Battle) SendToBoard(number int, board entity.ID, foe *roster.Character, madeUp bool) error {
	if _, err := b.WaitingFight(number); err != nil {
		return err
	}
	f := &b.State.Fights[number-1]
	h, rival := b.Hero(f.Hero), b.Hero(foe.ID)
	switch {
	case h.Condition != Present:
		return fmt.Errorf("%s is %s, and cannot fight", h.Name, h.Condition)
	case rival != nil && (rival.Side == h.Side || rival.Condition != Present):
		return fmt.Errorf("%s is not in the enemy's ranks", foe.Name)
	case madeUp:
		if f.Against != f.MadeUp {
			// The fight was first opened against a foe from the roster, whose name no longer applies.
			f.Foe = namelessFoe(f.Level)
		}
		f.MadeUp = foe.ID
	default:
		f.Foe = foe.Name
		f.Level = foe.EffectiveLevel()
		if rival != nil {
			f.FoeID = foe.ID
		}
	}
	f.Board = board
	f.Against = foe.ID
	b.Replay = nil
	return nil
}

// AnnounceFight logs that a fight on the board has begun.
func (b *Battle) AnnounceFight(number int) error {
	f, err := b.WaitingFight(number)
	if err != nil {
		return err
	}
	b.record(b.entryOf(EventEntry, f.event(FightBegan)))
	return nil
}

// ApplyDamage gives a character in the battle the damage that they took in someone else's fight. Anyone else is left alone.
func (b *Battle) ApplyDamage(id entity.ID, damage int, killed bool) {
	if h := b.Hero(id); h != nil {
		h.endFight(damage, killed, false)
	}
}

// ApplyHealing gives a character in the battle the hit points that they gained in one of its fights.
func (b *Battle) ApplyHealing(id entity.ID, hp int) {
	if h := b.Hero(id); h != nil && h.Condition != Killed {
		h.HP = min(h.HP+hp, h.MaxHP)
	}
}

// ResolveFight records how a fight ended.
func (b *Battle) ResolveFight(number int, r FightReport) error {
	_, noFight := b.WaitingFight(number)
	if err := entity.FirstError(
		noFight,
		entity.CheckOneOf("a fight's result", r.Result, FightResults()...),
		entity.CheckRange("damage", r.Damage, 0, roster.MaxHP),
		entity.CheckRange("the foe's damage", r.FoeDamage, 0, roster.MaxHP),
		entity.CheckText("a note", r.Note),
	); err != nil {
		return err
	}
	if r.Result == Waived && (r.Damage > 0 || r.FoeDamage > 0 || r.XP != nil) {
		return entity.Refuse(ErrForbidden, "a fight that is waived does no damage and earns no XP")
	}
	f := &b.State.Fights[number-1]
	f.Result = r.Result
	f.XP = b.UsualFightXP(*f, r.Result)
	if r.XP != nil && !f.Rout {
		f.XP = *r.XP
	}
	if err := entity.CheckRange("XP", f.XP, 0, maxXP); err != nil {
		return err
	}
	h := b.Hero(f.Hero)
	h.endFight(r.Damage, r.Result == HeroKilled, r.Result == HeroCaptured)
	if foe := b.Hero(f.FoeID); foe != nil {
		foe.endFight(r.FoeDamage, r.Result == FoeSlain, r.Result == FoeCaptured)
	}
	ended := f.event(FightEnded)
	ended.What = string(r.Result)
	ended.Figures[DamageFigure] = r.Damage
	events := []event.Event{ended}
	if h.Condition == Killed && r.Result != HeroKilled {
		events = append(events, h.deed(DiedOfWounds, nil))
	}
	h.LastEvent = b.Phrase(TrueNames, events...)
	e := b.entryOf(EventEntry, events...)
	e.Note = r.Note
	b.record(e)
	return nil
}

func (h *Hero) endFight(damage int, killed, captured bool) {
	was := h.Condition
	if damage > 0 {
		h.wound(damage)
	}
	switch {
	case killed:
		h.HP = 0
		h.Condition = Killed
	case captured && h.Condition != Killed:
		h.Condition = Captured
	}
	if h.Condition != was {
		h.OwnCondition = ""
	}
}

// Outcome tells what the character did in the fight, as in "slew a level-3 foe".
func (f Fight) Outcome() string { return f.Result.against(f.Foe) }

func (r FightResult) against(foe string) string { return fmt.Sprintf(fightWords[r].told, foe) }

// Opponent is the character whom Foe names. It is 0 for a foe who is known only by level.
func (f Fight) Opponent() entity.ID {
	if f.Against != f.MadeUp {
		return f.Against
	}
	return f.FoeID
}

// FoeName is what a reader calls the foe.
func (f Fight) FoeName(name Namer) string { return name(f.Opponent(), f.Foe) }

// event is a public event of the fight.
func (f Fight) event(kind event.Kind) event.Event {
	return event.Event{Kind: kind, Actor: f.Hero, Target: f.Opponent(), Figures: event.Figures{FightFigure: f.Number}}.Public()
}

// UsualFightXP is what a fight earns unless the GM says otherwise. Only a victory earns any, and none in a rout.
func (b *Battle) UsualFightXP(f Fight, result FightResult) int {
	if f.Rout || result != FoeSlain && result != FoeCaptured {
		return 0
	}
	return b.Rules.ChampionXP(f.Level).Total()
}
