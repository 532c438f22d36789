package battle

import (
	"fmt"

	"muster/domain/army"
	"muster/domain/ask"
	"muster/domain/explain"
	"muster/domain/roster"
)

// Aftermath is what comes of a battle that is over. Its Result follows from
// the battle, the decisions and the answers, and is worked out again whenever
// one of them changes; no die is rolled twice.
type Aftermath struct {
	Decisions Decisions    `json:"decisions,omitzero"`
	Answers   []ask.Answer `json:"answers,omitempty"`
	Result    *Result      `json:"result,omitempty"`
}

// Result is what the battle cost and what it earned.
type Result struct {
	Sides  [2]Casualties `json:"sides"`
	Awards []Award       `json:"awards,omitempty"`
	Rolls  []ask.Answer  `json:"rolls,omitempty"`
}

// Conclude ends the battle with the day just fought, and calls for the aftermath.
func (b *Battle) Conclude() error {
	if err := b.expectDayOver(); err != nil {
		return err
	}
	b.Phase = InAftermath
	b.Pending = &PendingProcedure{Procedure: routProcedure}
	b.record(b.entryOf(EventEntry, announce(BattleEnded, nil)))
	return nil
}

// rollRout has those in support of a beaten army roll once, as if retreating.
func (b *Battle) rollRout(t *ask.Transcript) error {
	e := Entry{Kind: EventEntry, Text: "The rout reaches those in support."}
	err := ask.Each(len(b.State.Heroes), func(i int) error {
		h := &b.State.Heroes[i]
		if h.Role != Support || h.Condition != Present || !b.State.lost(h.Side) {
			return nil
		}
		result, events, err := b.rollHeroResult(h, retreating, nil, t)
		e.Lines = append(e.Lines, explain.Sentence(h.Name+" "+result.Text))
		e.Events = append(e.Events, events...)
		return err
	})
	if err == nil && len(e.Lines) > 0 {
		e.Rolls = t.Answers()
		b.record(e)
	}
	return err
}

func (b *Battle) rollAftermath(t *ask.Transcript) error {
	result := &Result{Awards: make([]Award, len(b.State.Heroes))}
	result.Sides = [2]Casualties{b.Casualties(Attacker), b.Casualties(Defender)}
	foes := b.foesCredited()
	if err := ask.Each(len(b.State.Heroes), func(i int) (err error) {
		result.Awards[i], err = b.rollAward(&b.State.Heroes[i], foes[i], t)
		return err
	}); err != nil {
		return err
	}
	result.Rolls = t.Answers()
	b.Aftermath.Result = result
	b.Aftermath.Answers = t.Pending().Answers
	return nil
}

// FoeTallyWarning warns when a side's characters claim more common foes than the enemy lost men.
func (b *Battle) FoeTallyWarning(s Side) string {
	claimed, lost := explain.Total(b.foesClaimed(s)), b.menLost(s.Enemy())
	if claimed <= lost {
		return ""
	}
	return fmt.Sprintf("The %s's characters claim %s, but the enemy lost %s.", s, countFoes(claimed), army.CountMen(lost))
}

func countFoes(n int) string { return explain.Count(n, "foe", "foes") }

func (b *Battle) menLost(s Side) int { return b.Casualties(s).Men().Lost() }

func (b *Battle) foesClaimed(s Side) []int {
	foes := make([]int, len(b.State.Heroes))
	for i, h := range b.State.Heroes {
		if h.Side == s {
			foes[i] = h.Foes
		}
	}
	return foes
}

// foesCredited gives each character's common foes after any cap.
func (b *Battle) foesCredited() []int {
	credited := make([]int, len(b.State.Heroes))
	for _, s := range Sides() {
		foes := b.foesClaimed(s)
		if lost := b.menLost(s.Enemy()); b.Aftermath.Decisions.Sides[s].CapFoes && explain.Total(foes) > lost {
			foes = explain.Apportion(lost, foes)
		}
		for i, n := range foes {
			credited[i] += n
		}
	}
	return credited
}

// Close marks the aftermath as applied, which can happen only once.
func (b *Battle) Close() error {
	if err := b.expectIdle(InAftermath); err != nil {
		return err
	}
	b.Phase = Closed
	// The rules may have been mended since the casualties were first counted.
	result := *b.Aftermath.Result
	result.Sides = [2]Casualties{b.Casualties(Attacker), b.Casualties(Defender)}
	b.Aftermath.Result = &result
	b.Aftermath.Answers = nil
	b.log(Entry{Kind: EventEntry, Text: "The aftermath is applied to the roster and the armies.", Rolls: b.Aftermath.Result.Rolls})
	return nil
}

// LooseEnds lists what the battle leaves for the GM to settle on one side.
func (b *Battle) LooseEnds(s Side) []string {
	var ends []string
	for i := range b.State.Heroes {
		if h := &b.State.Heroes[i]; h.Side == s {
			ends = append(ends, b.looseEndsOf(h)...)
		}
	}
	return ends
}

// looseEndsOf lists what the battle leaves to be settled for one character.
func (b *Battle) looseEndsOf(h *Hero) []string {
	var ends []string
	for _, f := range b.WaitingFights() {
		if f.Hero == h.ID {
			ends = append(ends, fmt.Sprintf("Not yet fought: %s (day %d, turn %d).", b.DescribeFight(f), f.Day, f.Turn))
		}
	}
	if b.Aftermath.Result == nil {
		return ends
	}
	a := b.Award(h)
	switch {
	case a.Ransom > 0:
		ends = append(ends, fmt.Sprintf("%s waits on a ransom of %s gp.", h.Name, explain.Number(a.Ransom)))
	case a.Status == roster.Captive:
		ends = append(ends, h.Name+" is still a prisoner.")
	case h.Condition == deserted:
		ends = append(ends, h.Name+" has desertion to answer for.")
	}
	var unnamed []string
	for _, item := range b.ItemsOf(a) {
		if item.Name == "" {
			unnamed = append(unnamed, item.What)
		}
	}
	if unnamed != nil {
		ends = append(ends, fmt.Sprintf("To be named for %s: %s.", h.Name, explain.List(unnamed, "and")))
	}
	return ends
}
