package ask

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"muster/domain/dice"
)

var (
	gmDie     = Question{Key: "gm", Who: "Orcs", What: "battle roll", Dice: dice.D(100)}
	playerDie = Question{Key: "player", Who: "Ann", What: "wounds", Dice: dice.Expr{Count: 2, Sides: 6, Plus: 1}, Player: true}
	choice    = YesNo("choice", "Ann", "press on?", true)
)

func source(mode Mode, replies Replies, script *Script) Source {
	g := dice.Seeded(1)
	return Source{Dice: &g, Mode: mode, Replies: replies, Script: script}
}

func open(t *Transcript) (keys []string) {
	for _, q := range t.Pending().Open {
		keys = append(keys, q.Key)
	}
	return keys
}

func TestTheModeSaysWhichQuestionsWaitAndTheyWaitTogether(t *testing.T) {
	for mode, want := range map[Mode][]string{MusterRolls: {"choice"}, PlayersThrow: {"player", "choice"}, AllThrown: {"gm", "player", "choice"}} {
		run := Resume(nil, source(mode, nil, nil))
		if _, err := run.Ask(gmDie, playerDie, choice); !errors.Is(err, ErrWaiting) || !slices.Equal(open(run), want) {
			t.Errorf("%s: %v wait (%v), want %v", mode, open(run), err, want)
		}
	}
}

func TestASecondRunKeepsEarlierAnswersAndRollsNothingTwice(t *testing.T) {
	first := Resume(nil, source(PlayersThrow, nil, nil))
	rolled, _ := first.Ask(gmDie, playerDie)
	s := source(PlayersThrow, Replies{"player": "6 3"}, nil)
	answers, err := Resume(first.Pending().Answers, s).Ask(gmDie, playerDie)
	if err != nil || answers[0].Pips != rolled[0].Pips || answers[0].Thrown || *s.Dice != dice.Seeded(1) {
		t.Errorf("the GM's die was %v and is now %v (%v)", rolled[0], answers[0], err)
	}
	if got, want := answers[1].String(), "Ann: wounds, 2d6+1: 10 (thrown)"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestABlankReplyLeavesTheAnswerToMuster(t *testing.T) {
	answers, err := Resume(nil, source(AllThrown, Replies{"gm": " ", "choice": ""}, nil)).Ask(gmDie, choice)
	if err != nil || answers[0].Pips == 0 || answers[0].Thrown || !answers[1].Yes() {
		t.Errorf("got %v, %v", answers, err)
	}
}

func TestABadReplyNamesItsQuestion(t *testing.T) {
	_, err := Resume(nil, source(AllThrown, Replies{"gm": "101"}, nil)).Ask(playerDie, gmDie)
	if err == nil || err.Error() != "Orcs: battle roll: a d100 shows 1 to 100, not 101" {
		t.Errorf("got %v", err)
	}
	if choice.Check("maybe") == nil || choice.Check("no") != nil || gmDie.Check("") != nil {
		t.Error("Check must refuse only what cannot answer")
	}
}

func TestAnAnswerThatNoLongerFitsIsAskedAgainAndSaysSo(t *testing.T) {
	changed := gmDie
	changed.Dice = dice.D(20)
	run := Resume([]Answer{{Question: gmDie, Pips: 77}, {Question: playerDie, Pips: 5}}, source(AllThrown, nil, nil))
	_, err := run.One(changed)
	s := run.Pending()
	if !errors.Is(err, ErrWaiting) || len(s.Notes) != 1 || !strings.Contains(s.Notes[0], "asked again") {
		t.Errorf("got %v with notes %q", err, s.Notes)
	}
	if len(s.Answers) != 1 || s.Answers[0].Key != "player" {
		t.Errorf("only the answer not yet reached should be kept, not %v", s.Answers)
	}
}

func TestAScriptGivesAFaceADieThenMusterRollsAndProposes(t *testing.T) {
	script := &Script{Faces: []string{"6", "3"}}
	answers, err := Resume(nil, source(AllThrown, nil, script)).Ask(Question{Dice: dice.Expr{Plus: 1}}, playerDie, gmDie, choice)
	if err != nil || answers[0].Total() != 1 || answers[1].Total() != 10 || answers[2].Pips == 0 || answers[2].Thrown {
		t.Errorf("got %v, %v", answers, err)
	}
	if len(script.Proposed) != 1 || !script.Proposed[0].Yes() || script.Spent() != nil {
		t.Errorf("the script ended as %v", script)
	}
	if err := (&Script{Faces: []string{"4", "5"}}).Spent(); err == nil || err.Error() != "2 dice were unused: 4, 5" {
		t.Errorf("got %v", err)
	}
}
