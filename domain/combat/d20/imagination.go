package d20

import (
	"slices"

	"muster/domain/ask"
	"muster/domain/dice"
	"muster/domain/entity"
	"muster/domain/explain"
)

// Imagination stands in for the dice of an action that is played only to learn its odds. Such an action asks and logs nothing.
//
// The action is played once for each way that it can go, until Next reports false. Every total of a damage die is a way, and so is
// each result of a check, a save or a contest. Any other die, such as one for how long something lasts, shows its middle total.
// Attack rolls are dictated, so that the caller can weigh their faces without playing them all.
type Imagination struct {
	// Hitter is the fighter whose attack rolls show Face. All others show 1, as does any roll that opposes one.
	Hitter entity.ID
	Face   int

	// Chance is that of the way which has just been played, as far as its damage, and SequelChance that of all which followed.
	Chance, SequelChance float64
	Rolls                []ImaginedRoll

	forks []fork
	// passed counts the forks that this playing has come to, and beforeSequel those up to its damage.
	passed, beforeSequel int
}

// ImaginedRoll is an attack roll, with the roll that opposes it if there is one.
type ImaginedRoll struct {
	Attack
	Opposing *Attack
}

// fork is a roll at which the ways part.
type fork struct{ taken, ways int }

// NewImagination imagines a fighter's attack rolls showing some face.
func NewImagination(hitter entity.ID, face int) *Imagination {
	return &Imagination{Hitter: hitter, Face: face, Chance: 1, SequelChance: 1}
}

// Next turns to a way that has not been played, and reports false if there is none.
func (m *Imagination) Next() bool {
	m.Chance, m.SequelChance = 1, 1
	m.Rolls = m.Rolls[:0]
	m.passed, m.beforeSequel = 0, 0
	for len(m.forks) > 0 {
		last := &m.forks[len(m.forks)-1]
		last.taken++
		if last.taken < last.ways {
			return true
		}
		m.forks = m.forks[:len(m.forks)-1]
	}
	return false
}

// AtFirstSequel reports whether the way just played is the first with its damage.
func (m *Imagination) AtFirstSequel() bool {
	return !slices.ContainsFunc(m.forks[m.beforeSequel:], func(f fork) bool { return f.taken > 0 })
}

// SkipSequels has Next pass over the other ways with the same damage.
func (m *Imagination) SkipSequels() { m.forks = m.forks[:m.beforeSequel] }

// take says which of so many ways this playing takes at its next fork.
func (m *Imagination) take(ways int) int {
	if m.passed == len(m.forks) {
		m.forks = append(m.forks, fork{ways: ways})
	}
	m.passed++
	return m.forks[m.passed-1].taken
}

// pickCase sorts equally likely cases by their results, and picks one case to stand for the result that this playing takes.
func pickCase[R comparable](m *Imagination, cases int, resultOf func(int) R) int {
	type group struct {
		result       R
		first, count int
	}
	groups := make([]group, 0, 4)
	for i := range cases {
		result := resultOf(i)
		at := slices.IndexFunc(groups, func(g group) bool { return g.result == result })
		if at < 0 {
			at = len(groups)
			groups = append(groups, group{result: result, first: i})
		}
		groups[at].count++
	}
	taken := groups[m.take(len(groups))]
	m.SequelChance *= float64(taken.count) / float64(cases)
	return taken.first
}

// mostTotals is how many totals of one throw are told apart. Beyond that, neighbours are taken together.
const mostTotals = 20

// pickDamage picks what some damage dice come to in this playing.
func (m *Imagination) pickDamage(e dice.Expr) int {
	chances := e.Chances()
	width := explain.DivUp(len(chances), mostTotals)
	from := width * m.take(explain.DivUp(len(chances), width))
	to := min(from+width, len(chances))
	chance := 0.0
	for _, c := range chances[from:to] {
		chance += c
	}
	m.Chance *= m.SequelChance * chance
	m.SequelChance = 1
	m.beforeSequel = m.passed
	return e.Total(e.FewestPips() + (from+to-1)/2)
}

// middleAnswers take each proposal, and have each throw show its middle total.
func middleAnswers(questions []ask.Question) []ask.Answer {
	answers := make([]ask.Answer, len(questions))
	for i, q := range questions {
		answers[i] = ask.Answer{Question: q, Pips: middlePips(q.Dice), Choice: q.Proposal}
	}
	return answers
}

func middlePips(d dice.Expr) int { return (d.FewestPips() + d.MostPips()) / 2 }

// dictate sets the faces of an attack roll and of any that opposes it, and notes them.
func (m *Imagination) dictate(attacks []*Attack) {
	for _, attack := range attacks {
		attack.Face = 1
	}
	if attacks[0].By.ID == m.Hitter {
		attacks[0].Face = m.Face
	}
	roll := ImaginedRoll{Attack: *attacks[0]}
	if len(attacks) > 1 {
		roll.Opposing = new(*attacks[1])
	}
	m.Rolls = append(m.Rolls, roll)
}

// rollOnTable rolls a die that has a face for each row of a table.
func (a *Action) rollOnTable(f *Fighter, what string, rows int) int {
	if a.Imagined != nil {
		return 1 + pickCase(a.Imagined, rows, func(row int) int { return row })
	}
	return a.Roll(f, what, "", dice.D(rows))
}

// rollTest rolls one die, of which it matters only whether its face passes a test.
func (a *Action) rollTest(f *Fighter, what, hint string, sides int, passes func(face int) bool) (face int, passed bool) {
	if a.Imagined != nil {
		face = 1 + pickCase(a.Imagined, sides, func(i int) bool { return passes(1 + i) })
	} else {
		face = a.Roll(f, what, hint, dice.D(sides))
	}
	return face, passes(face)
}

// FaceChances has a chance for each face of a d20, from 1.
type FaceChances [d20 + 1]float64

// ChancesPast is, for each face on which an attack hits, the chance that it wins against this roll opposing it.
func (a Attack) ChancesPast() (chances FaceChances) {
	const sureToHit = 1000
	attack := Attack{By: a.By, Modifiers: explain.Of("", sureToHit), onMatrix: a.onMatrix}
	for attack.Face = 1; attack.Face <= d20; attack.Face++ {
		won := 0
		for a.Face = 1; a.Face <= d20; a.Face++ {
			if attack.Beats(a) {
				won++
			}
		}
		chances[attack.Face] = float64(won) / d20
	}
	return chances
}
