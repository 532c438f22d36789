package report_test

import (
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"muster/domain/battle"
	"muster/domain/combat/d20"
	"muster/domain/combat/duel"
	"muster/domain/combat/melee"
	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/must"
	"muster/domain/report"
)

// secret is one kind of thing that the players must not be shown.
type secret struct {
	kind    string
	pattern *regexp.Regexp
	// mayBeIn reports whether a view has a right to it. It is nil if none has.
	mayBeIn func(view) bool
}

// randomPlayNotes are words from the notes and the reasons for overrules that random play gives.
const randomPlayNotes = `Owes |Was seen with|Sung of by|` +
	`a potion|a curse|as agreed|misread|by decree|fine speech|good mood|a horn sounds`

// overruleWords are those in which the logs tell of an overrule. The JSON key "Overruled" is not among them.
const overruleWords = `(?i)overrul\w*[^\w"]|\bGM (changes|sets|rules|gives)|by the GM\.|GM's (ruling|note)`

func (g *secretGame) secrets() []secret {
	disclosed := func(v view) bool { return v.isSheet || v.showsEnemy }
	// A training sheet lists what the pupil's own school offers.
	isTraining := func(v view) bool { return strings.Contains(v.name, "Training sheet") }
	// A war record counts thousands of men, whose numbers may be anyone's hit points by chance.
	countsMen := func(v view) bool { return disclosed(v) || strings.Contains(v.name, "War record") }
	hitPoints, armyFigures := g.enemyFigures()
	return []secret{
		{"a hidden name", regexp.MustCompile("(?i)" + hiddenMark), nil},
		{"a note", regexp.MustCompile(noteMark + "|" + randomPlayNotes), nil},
		{"an overrule", regexp.MustCompile(overruleWords), nil},
		{"an NPC's purse", regexp.MustCompile(`865,?[45]\d\d,?\d{3}`), nil},
		{"a foe's hit points", anyNumber(hitPoints), countsMen},
		{"an enemy army's strength", anyNumber(armyFigures), disclosed},
		{"an unknown pass", g.unknownPasses(), isTraining},
	}
}

// anyNumber matches any of some numbers, with commas or without.
func anyNumber(numbers []int) *regexp.Regexp {
	// No view has a NUL, so an empty list matches nothing.
	forms := []string{`\x00`}
	for _, n := range numbers {
		forms = append(forms, strconv.Itoa(n), explain.Number(n))
	}
	return regexp.MustCompile(`[^\d,](` + strings.Join(forms, "|") + `)(,?[^\d,])`)
}

func (g *secretGame) unknownPasses() *regexp.Regexp {
	var names []string
	for _, pass := range g.Rules().Fencing.Passes {
		if !g.seenPasses[pass.Name] {
			names = append(names, regexp.QuoteMeta(pass.Name))
		}
	}
	return regexp.MustCompile(strings.Join(names, "|"))
}

// enemyFigures lists the marked hit points of everyone who has never been on the players' side,
// and the large figures of armies that have only been the enemy's.
func (g *secretGame) enemyFigures() (hitPoints, armyFigures []int) {
	c := g.Campaign()
	hidden := c.HiddenCharacters()
	friends := map[entity.ID]bool{}
	var ourFigures []int
	for _, b := range c.Battles.All() {
		ours := report.PlayersSide(c, b)
		for _, side := range battle.Sides() {
			opening := b.Opening.Sides[side]
			figures := []int{opening.OwnAP.Total(), opening.StartAP.Total(), opening.Headcount}
			if ours != nil && *ours == side {
				ourFigures = append(ourFigures, figures...)
			} else {
				armyFigures = append(armyFigures, figures...)
			}
		}
		for _, h := range b.State.Heroes {
			friends[h.ID] = friends[h.ID] || ours != nil && *ours == h.Side
		}
	}
	var sides [][]*d20.Fighter
	for _, m := range c.Melees.All() {
		sides = append(sides, meleeSide(m, 0), meleeSide(m, 1))
	}
	for _, d := range c.Duels.All() {
		sides = append(sides, duelSide(d, 0), duelSide(d, 1))
	}
	for _, side := range sides {
		for _, f := range side {
			friends[f.ID] = friends[f.ID] || hasVisiblePC(side, hidden)
		}
	}
	for id := range c.Names() {
		// A round figure turns up by chance, as the men left in a levy.
		mark := markedHP + int(id)
		if (!friends[id] || hidden[id]) && mark%100 != 0 {
			hitPoints = append(hitPoints, mark)
		}
	}
	slices.Sort(hitPoints)
	// An army may be the players' in another battle, with a few more men or fewer.
	isCommon := func(n int) bool {
		return n < 10_000 || slices.ContainsFunc(ourFigures, func(ours int) bool { return max(n-ours, ours-n) < n/10 })
	}
	return slices.Compact(hitPoints), slices.DeleteFunc(armyFigures, isCommon)
}

func meleeSide(m *melee.Melee, side melee.Side) (fighters []*d20.Fighter) {
	for _, c := range m.On(side) {
		fighters = append(fighters, &c.Fighter)
	}
	return fighters
}

func duelSide(d *duel.Duel, side duel.Side) []*d20.Fighter {
	return append(d.FallenOn(side), &d.Fighter(side).Fighter)
}

func hasVisiblePC(side []*d20.Fighter, hidden map[entity.ID]bool) bool {
	return slices.ContainsFunc(side, func(f *d20.Fighter) bool { return f.Player && !hidden[f.ID] })
}

// leaks gives, for each kind of secret that some views have, one place where it is.
func leaks(secrets []secret, views []view) map[string]string {
	found := map[string]string{}
	for _, s := range secrets {
		for _, v := range views {
			if s.mayBeIn != nil && s.mayBeIn(v) {
				continue
			}
			if at := s.pattern.FindStringIndex(v.text); at != nil {
				found[s.kind] = v.name + ": " + v.text[max(at[0]-100, 0):min(at[1]+100, len(v.text))]
				break
			}
		}
	}
	return found
}

func TestRandomPlayShowsThePlayersNoMarkedSecret(t *testing.T) {
	inGMsCopies := map[string]string{}
	var secrets []secret
	playWithSecrets(t, func(g *secretGame) {
		secrets = g.secrets()
		must.Equal(g.t, "the secrets shown", leaks(secrets, g.playersViews()), map[string]string{})
		// The GM's copies are dear, so they are searched only until every kind has turned up.
		if len(inGMsCopies) < len(secrets) {
			maps.Copy(inGMsCopies, leaks(secrets, g.printouts(report.Copy{})))
		}
	})
	for _, s := range secrets {
		must.Hold(t, "the same search finds "+s.kind+" in the GM's copies", inGMsCopies[s.kind] != "")
	}
}
