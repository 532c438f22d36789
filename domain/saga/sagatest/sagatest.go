// Package sagatest writes saga sheets briefly, for tests.
package sagatest

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"muster/domain/ask"
	"muster/domain/ask/asktest"
	"muster/domain/dice"
	"muster/domain/must"
	"muster/domain/rules"
	"muster/domain/saga"
)

// Templates of the core book, whose printed scores the tests reproduce.
const (
	Berserker = "Pre -1; Str 3; Sta 2; Dex 2; Qik 1; +Large; Great=5:pole axe; Brawl=3:kicking; Athletics=2; " +
		"pole axe; full metal scale"
	Hunter  = "Pre -2; Sta 1; Dex 2; Qik 2; Bows=4:from cover; Athletics=1; short bow; partial heavy leather"
	Soldier = "Str 1; Sta 1; Dex 2; Qik 2; Single=5:heater; Brawl=4:punching; Athletics=3; axe; heater shield; full metal scale"
	Knight  = "Pre 1; Str 1; Sta 1; Dex 2; Qik 2; Single=5:heater shield; +Puissant Single Weapon; Great=5:great sword; " +
		"Brawl=2:punching; Ride=5:in combat; Athletics=2; Leadership=4; long sword; heater shield; full chain"
	Destrier = "warhorse; Size 3; Str 6; Sta 3; Dex 1; Qik -1; Brawl=3:hooves; hooves"
)

// Rules are the saga's, with switches set by pairs of name and value.
func Rules(t testing.TB, switches ...string) *rules.Saga {
	t.Helper()
	values := map[string]string{}
	for pair := range slices.Chunk(switches, 2) {
		values[pair[0]] = pair[1]
	}
	set, err := must.Have(rules.Standard()).WithSwitches(values)
	must.Succeed(t, err)
	return set.Saga
}

// Sheet reads parts separated by "; ": "Str 2", "Brawl=3:dagger", "+Tough", "axe", "spare axe", "sack=3",
// "magus", "horse", "warhorse", "Soak 6", or "bite 18/11/9/8" for an attack with typed scores.
func Sheet(t testing.TB, r *rules.Saga, text string) *saga.Sheet {
	t.Helper()
	s := new(saga.Sheet)
	for part := range strings.SplitSeq(text, "; ") {
		must.Succeed(t, read(s, r, part))
	}
	must.Succeed(t, s.Normalise(r))
	return s
}

func read(s *saga.Sheet, r *rules.Saga, part string) error {
	word, rest, _ := strings.Cut(part, " ")
	n, notNumber := strconv.Atoi(rest)
	switch {
	case notNumber == nil && word == "Soak":
		s.TypedSoak = &n
	case notNumber == nil && word == "Confidence":
		s.Confidence = n
		s.ConfidencePoints = 3
	case notNumber == nil && len(word) == 3:
		s.Scores[saga.CharacteristicCalled(word)] = n
	case notNumber == nil:
		*map[string]*int{"Size": &s.Size, "Brave": &s.Brave, "Loyal": &s.Loyal}[word] = n
	case strings.Contains(rest, "/"):
		var scores [4]int
		for i, figure := range strings.Split(rest, "/") {
			scores[i], _ = strconv.Atoi(figure)
		}
		typed := &saga.TypedScores{Init: scores[0], Attack: scores[1], Defense: scores[2], Damage: scores[3]}
		s.Gear = append(s.Gear, saga.Item{Name: word, Typed: typed})
	case part == "magus":
		s.Magus = true
	case part == "horse", part == "warhorse":
		s.Horse = &saga.Horse{BattleTrained: part == "warhorse"}
	case part[0] == '+':
		s.Virtues = append(s.Virtues, part[1:])
	case part[0] <= 'Z':
		return s.SetAbility(r, part)
	case word == "spare":
		defer func() { s.Gear[len(s.Gear)-1].Stowed = true }()
		return s.Equip(r, rest)
	default:
		return s.Equip(r, part)
	}
	return nil
}

// Play plays a scene with replies as asktest writes them, such as "attack=1 1 5". Exactly those dice must be asked for.
func Play(t testing.TB, play func(*saga.Scene), replies ...string) {
	t.Helper()
	generator := dice.Seeded(1)
	script := asktest.Script(t, replies...)
	scene := saga.NewScene(ask.Resume(nil, ask.Source{Dice: &generator, Script: script}), "")
	play(scene)
	must.Succeed(t, scene.Err)
	must.Succeed(t, script.Spent())
	must.Hold(t, "Muster rolled no die of its own", generator == dice.Seeded(1))
}
