package chronicle_test

import (
	"fmt"
	"testing"

	"muster/domain/calendar"
	"muster/domain/chronicle"
	"muster/domain/entity"
	"muster/domain/event"
	"muster/domain/must"
)

var ids = map[string]entity.ID{"Vane": vane, "Zorro": zorro, "Ann": 3, "Bo": 4, "Cy": 5, "Rook": 6}

// annals is a chronicle in which Ann, Bo and Cy are the PCs.
type annals struct {
	entries []*chronicle.Entry
	today   calendar.Day
}

func (a *annals) add(who string, events ...event.Event) *chronicle.Entry {
	e := &chronicle.Entry{Day: a.today, Character: ids[who], Who: who, Events: events}
	e.Complete(calendar.Standard())
	a.entries = append(a.entries, e)
	return e
}

// story has a line a paragraph, with a star before those that are secret.
func (a *annals) story(forGM bool) (lines []string) {
	teller := chronicle.Storyteller{Narrator: toPlayers, WithSecrets: forGM}
	teller.PlayersKnow = func(e *chronicle.Entry) bool { return e.Who != "Rook" }
	for _, p := range teller.Story(a.entries) {
		line := p.Text
		if p.Title != "" {
			line = p.Title + ": " + line
		}
		if p.Secret {
			line = "*" + line
		}
		lines = append(lines, line)
	}
	return lines
}

func about(kind event.Kind, what string) event.Event { return chronicle.Public(kind).About(what) }

func with(e event.Event, target string) event.Event {
	return e.To(ids[target]).Labelled(chronicle.TargetName, target)
}

func inFight(kind event.Kind, what string, foes ...string) []event.Event {
	events := []event.Event{about(kind, what).Labelled(chronicle.Title, "Ambush")}
	for _, foe := range foes {
		events = append(events, with(chronicle.Public(chronicle.Faced), foe))
	}
	return events
}

func TestACourseIsToldOnceByWhatCameOfIt(t *testing.T) {
	var a annals
	for _, who := range []string{"Ann", "Bo", "Cy"} {
		a.add(who, with(about(chronicle.BeganCourse, "Swift Sting"), "Rook"))
		a.add(who, about(chronicle.PaidFee, "Swift Sting").With(chronicle.Gold, 200))
	}
	a.today = 30
	a.add("Ann", about(chronicle.PassedExam, "Swift Sting"))
	a.add("Ann", about(chronicle.Mastered, "Swift Sting"))
	a.add("Bo", about(chronicle.FailedExam, "Swift Sting"))
	a.add("Ann", chronicle.Public(chronicle.ReachedLevel).With(chronicle.Level, 5))
	a.add("Ann", chronicle.Public(chronicle.ReachedLevel).With(chronicle.Level, 6))
	a.add("Ann", about(chronicle.GotStolenPass, "Silk and Steel"))
	a.add("Ann", about(chronicle.Mastered, "Silk and Steel"))
	must.Equal(t, "the story", a.story(false), []string{
		"Cy began to study Swift Sting under Rook.",
		"Ann mastered Swift Sting under Rook, and reached level 6. Ann got the stolen Silk and Steel right at last. " +
			"Bo failed to learn Swift Sting from Rook.",
	})
}

func TestThoseWhoDidTheSameAreNamedTogether(t *testing.T) {
	var a annals
	earned := chronicle.Public(chronicle.EarnedXP).Labelled(chronicle.Reason, "the miller's rescue")
	a.add("Ann", earned.With(chronicle.XP, 550))
	a.add("Bo", earned.With(chronicle.XP, 500))
	a.add("Cy", earned.With(chronicle.XP, 500))
	a.add("Rook", earned.With(chronicle.XP, 250))
	for _, who := range []string{"Ann", "Bo"} {
		a.today++
		a.add(who, chronicle.Public(chronicle.WellAgain))
	}
	must.Equal(t, "the story", a.story(true), []string{
		"The miller's rescue: Ann earned 550 XP. Bo and Cy each earned 500 XP.",
		"*The miller's rescue: Rook earned 250 XP.",
		"Ann and Bo were well again.",
	})
}

func TestAnItemChangesHandsOnce(t *testing.T) {
	var a annals
	for _, pair := range [][3]string{{"Ann", "Bo", "rapier +1"}, {"Rook", "Cy", "chain mail"}, {"Ann", "Rook", "map"}} {
		a.add(pair[0], with(about(chronicle.LostItem, pair[2]), pair[1]))
		a.add(pair[1], with(about(chronicle.GainedItem, pair[2]), pair[0]))
	}
	for _, forGM := range []bool{false, true} {
		must.Equal(t, "the story", a.story(forGM),
			[]string{"Ann gave Bo a rapier +1 and gave Rook a map. Cy received chain mail from Rook."})
	}
}

func TestAFightIsToldFromOneSideAndNoDeathIsLeftOut(t *testing.T) {
	died := chronicle.Public(chronicle.Died).Labelled(chronicle.Title, "Ambush")
	var a annals
	a.add("Rook", inFight(chronicle.Won, "", "Bo", "Cy")...)
	a.add("Ann", inFight(chronicle.Won, "", "Bo", "Cy")...)
	a.add("Bo", append(inFight(chronicle.Lost, "dead", "Rook", "Ann"), died)...)
	a.add("Cy", inFight(chronicle.Lost, "fled", "Rook", "Ann")...)
	must.Equal(t, "the story", a.story(true), []string{"Ambush: Ann beat Bo and Cy. Bo was killed."})
}

func TestHiddenFoesAreNeitherNamedNorCounted(t *testing.T) {
	for want, foes := range map[string][]string{
		"someone unseen":           {"Vane", "Zorro"},
		"Rook":                     {"Vane", "Rook", "Zorro"},
		"Rook and three wolves":    {"Vane", "Rook", "Wolf 1", "Wolf 2", "Wolf 3"},
		"Rook, Bo and four others": {"Vane", "Rook", "Bo", "Cy", "Wolf 1", "Wolf 2", "Wolf 3"},
	} {
		var a annals
		a.add("Ann", inFight(chronicle.Won, "fled", foes...)...)
		must.Equal(t, "the story", a.story(false), []string{fmt.Sprintf("Ambush: Ann put %s to flight.", want)})
	}
}

func TestAnEventThatRecursIsToldOnce(t *testing.T) {
	var a annals
	for range 3 {
		a.today += 7
		a.add("", event.Event{Kind: event.Typed, Text: "Market day"}.Public()).Kind = chronicle.Occasion
	}
	must.Equal(t, "the story", a.story(false), []string{"Market day (three times)."})
}

func TestAnUnknownKindOfEventIsNotTold(t *testing.T) {
	var a annals
	a.add("Ann", about("bribed", "the judge"))
	must.Equal(t, "the story", a.story(false), nil)
}

func TestAFoeWithNoNameTakesAnArticle(t *testing.T) {
	var a annals
	ogre := with(about(chronicle.Faced, chronicle.Nameless), "Ogre")
	a.add("Ann", append(inFight(chronicle.Won, "", "Rook", "Orc 1", "Orc 2"), ogre)...)
	must.Equal(t, "the story", a.story(false), []string{"Ambush: Ann beat Rook, two orcs and an ogre."})
}

func TestLikeDeedsAndLikeDoersAreListed(t *testing.T) {
	var a annals
	a.add("Ann", about(chronicle.Lapsed, "Iron Shirt"))
	a.add("Ann", about(chronicle.Lapsed, "Tiger Style"))
	for _, who := range []string{"Guard 2", "Guard 1", "Bo"} {
		a.add(who, chronicle.Public(chronicle.WellAgain))
	}
	must.Equal(t, "the story", a.story(false), []string{"Ann let Iron Shirt and Tiger Style lapse.", "Two guards and Bo were well again."})
}
