package d20

import (
	"slices"
	"strings"

	"muster/domain/ask"
	"muster/domain/dice"
	"muster/domain/explain"
	"muster/domain/rules"
)

const d20 = 20

// AbilityScore is what a fighter must roll at or under on an ability, given by its three letters.
func (f *Fighter) AbilityScore(core *rules.D20, ability string) explain.Sum {
	scores := [...]int{f.Str, f.Dex, f.Con, f.Int, f.Wis, f.Cha}
	score := explain.Of(strings.ToUpper(ability), 0)
	if i := slices.Index([]string{"str", "dex", "con", "int", "wis", "cha"}, ability); i >= 0 {
		score[0].Value = scores[i]
	}
	if ability == "dex" {
		score = score.Join(f.dexModifiers(core))
	}
	return score.Join(f.CheckModifiers(core))
}

// CheckModifiers are what conditions and heat take from any ability or proficiency check.
func (f *Fighter) CheckModifiers(core *rules.D20) explain.Sum {
	return f.ConditionModifiers(core, func(c *rules.Condition) int { return c.Checks }).Add("heat", f.Heat)
}

func passesCheck(face int, score explain.Sum) bool { return face < d20 && face <= score.Total() }

func madeOrFailed(made bool) string {
	if made {
		return "made"
	}
	return "failed"
}

// Check rolls a d20 at or under a score. A 20 always fails.
func (a *Action) Check(f *Fighter, what string, score explain.Sum) bool {
	face, made := a.rollTest(f, what, a.Words("%d or under", score.Total()), d20, func(face int) bool { return passesCheck(face, score) })
	if a.Told() {
		a.Log("%s, %s: %d against %s, %s.", f.Name, what, face, score, madeOrFailed(made))
	}
	return made
}

// CheckAbility is a Check on an ability, for a purpose such as "to hang on".
func (a *Action) CheckAbility(f *Fighter, ability, purpose string) bool {
	return a.Check(f, strings.ToUpper(ability)+" check "+purpose, f.AbilityScore(a.Core, ability))
}

// Contest is an opposed check, won by the highest roll that is not over its score.
// With no winner, tie tells two equal successes from two failures.
func (a *Action) Contest(what string, x, y *Fighter, xScore, yScore explain.Sum) (winner *Fighter, tie bool) {
	rolls := a.RollBoth(dice.D(d20), func(i int) ask.Question {
		f, score := x, xScore
		if i == 1 {
			f, score = y, yScore
		}
		return f.RollQuestion(what, a.Words("high, but %d or under", score.Total()), dice.D(d20))
	})
	xFace, yFace := rolls[0], rolls[1]
	if a.Imagined != nil {
		pair := pickCase(a.Imagined, d20*d20, func(i int) contestResult { return contest(1+i/d20, 1+i%d20, xScore, yScore) })
		xFace, yFace = 1+pair/d20, 1+pair%d20
	}
	if a.Told() {
		a.Log("%s: %s rolls %d against %s; %s rolls %d against %s.", explain.Capital(what), x.Name, xFace, xScore, y.Name, yFace, yScore)
	}
	result := contest(xFace, yFace, xScore, yScore)
	switch result {
	case firstWins:
		return x, false
	case secondWins:
		return y, false
	}
	return nil, result == tied
}

type contestResult int

const (
	firstWins contestResult = iota
	secondWins
	tied
	bothFail
)

func contest(xFace, yFace int, xScore, yScore explain.Sum) contestResult {
	xMade, yMade := passesCheck(xFace, xScore), passesCheck(yFace, yScore)
	switch {
	case xMade && (!yMade || xFace > yFace):
		return firstWins
	case yMade && (!xMade || yFace > xFace):
		return secondWins
	case xMade:
		return tied
	}
	return bothFail
}

// WinsContest reports whether a fighter beats a foe in a Contest of one ability.
func (a *Action) WinsContest(what, ability string, f, foe *Fighter) bool {
	winner, _ := a.Contest(what, f, foe, f.AbilityScore(a.Core, ability), foe.AbilityScore(a.Core, ability))
	return winner == f
}

// The places of two kinds among a sheet's saving throws. Paralysis is also the save against poison and death.
const (
	Paralysis = 0
	Spells    = 4
)

// Save is a saving throw that is called for.
type Save struct {
	// Kind is its place on a sheet, and What names the roll.
	Kind      int
	What      string
	Modifiers explain.Sum
	// Against is whoever calls for it, if anyone does.
	Against *Fighter
}

// saveRoll is one fighter's roll to save.
type saveRoll struct {
	by                 *Fighter
	what               string
	target, lowestFace int
	modifiers          explain.Sum
}

func (r saveRoll) needed() int { return max(r.target-r.modifiers.Total(), r.lowestFace) }

// saveRoll sets up a fighter's saving throw. In a game with an attack matrix, a natural 1 always fails.
func (a *Action) saveRoll(s Save, f *Fighter) saveRoll {
	roll := saveRoll{by: f, what: s.What, target: f.Saves[s.Kind], lowestFace: 1}
	roll.modifiers = s.Modifiers.Join(f.saveModifiers(a.Core, s))
	if a.Core.Matrix {
		roll.lowestFace = 2
	}
	return roll
}

// saveModifiers are what conditions and heat add to one of the fighter's saves.
func (f *Fighter) saveModifiers(core *rules.D20, s Save) explain.Sum {
	var sum explain.Sum
	for _, c := range f.Conditions {
		if c.CountsAgainst(core, s.Against) && (s.Kind != Spells || !c.HasTrait(core, rules.NotAgainstSpells)) {
			sum = sum.Add(c.Name(core), c.Rule(core).Saves*c.Stacks)
		}
	}
	return sum.Add("heat", f.Heat)
}

// SaveVsParalysis rolls a saving throw against paralysis, poison or death.
func (a *Action) SaveVsParalysis(f *Fighter, what string, modifiers explain.Sum) bool {
	return a.SavingThrows(Save{Kind: Paralysis, What: what, Modifiers: modifiers}, f)[0]
}

// SavingThrows has some fighters save together, and reports which of them made it.
func (a *Action) SavingThrows(s Save, fighters ...*Fighter) []bool {
	var rolls []saveRoll
	for _, f := range fighters {
		rolls = append(rolls, a.saveRoll(s, f))
	}
	return a.rollSaves(rolls...)
}

// SaveNeeding rolls a save whose target is not on the fighter's sheet, such as an item's.
func (a *Action) SaveNeeding(f *Fighter, what string, target int, modifiers explain.Sum) bool {
	return a.rollSaves(saveRoll{by: f, what: what, target: target, lowestFace: 1, modifiers: modifiers})[0]
}

func (a *Action) rollSaves(rolls ...saveRoll) []bool {
	var answers []ask.Answer
	if a.Told() {
		questions := make([]ask.Question, len(rolls))
		for i, r := range rolls {
			questions[i] = r.by.RollQuestion(r.what, a.Words("%d or over", r.needed()), dice.D(d20))
		}
		answers = a.Ask(questions...)
	}
	made := make([]bool, len(rolls))
	for i, r := range rolls {
		var face int
		if a.Told() {
			face = answers[i].Total()
		} else {
			face, _ = a.rollToReach(r.by, r.what, d20, r.needed())
		}
		made[i] = face >= r.needed()
		if a.Told() {
			a.Log("%s, %s: %s, needing %d, %s.", r.by.Name, r.what, explain.Of("", face).Join(r.modifiers), r.target, madeOrFailed(made[i]))
		}
	}
	return made
}

// rollToReach rolls a die that must show some figure or more.
func (a *Action) rollToReach(f *Fighter, what string, sides, needed int) (face int, reached bool) {
	return a.rollTest(f, what, a.Words("%d or over", needed), sides, func(face int) bool { return face >= needed })
}

// RollPercent rolls a d100 at or under a percentage.
func (a *Action) RollPercent(f *Fighter, what string, percent int) bool {
	face, made := a.rollTest(f, what, a.Words("%d or under", percent), 100, func(face int) bool { return face <= percent })
	a.Log("%s, %s: %d against %d%%, %s.", f.Name, what, face, percent, madeOrFailed(made))
	return made
}
