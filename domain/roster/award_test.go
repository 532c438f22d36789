package roster_test

import (
	"testing"

	"muster/domain/entity"
	"muster/domain/explain"
	"muster/domain/must"
	"muster/domain/roster"
	"muster/domain/rules"
)

func npc() *roster.Character { return new(roster.New("Hob", roster.NPC)) }

// sharesOf divides an award among some sheets, whose ids count from 1.
func sharesOf(a roster.Award, set *rules.Set, sheets ...*roster.Character) ([]roster.Share, error) {
	for i, c := range sheets {
		c.ID = entity.ID(i + 1)
		a.To = append(a.To, c.ID)
	}
	return a.Shares(func(id entity.ID) *roster.Character { return sheets[id-1] }, set)
}

// amounts lists the XP and gold of each share.
func amounts(shares []roster.Share, err error) (all [][2]int) {
	for _, share := range must.Have(shares, err) {
		all = append(all, [2]int{share.XP.Total(), share.Gold.Total()})
	}
	return all
}

func xp(n int) explain.Sum { return explain.Of("", n) }

func TestFractionsOfXPAreDroppedAndOddCoinsGoToTheFirst(t *testing.T) {
	three := []*roster.Character{classed("fighter", 1), classed("thief", 1), classed("cleric", 1)}
	award := roster.Award{XP: xp(1000), Gold: 101}
	must.Equal(t, "with 1 XP a coin", amounts(sharesOf(award, standard, three...)), [][2]int{{367, 35}, {367, 33}, {367, 33}})

	withoutGold := [][2]int{{333, 35}, {333, 33}, {333, 33}}
	off := must.Have(standard.WithSwitches(map[string]string{"gold-for-xp": "off"}))
	must.Equal(t, "with the switch off", amounts(sharesOf(award, off, three...)), withoutGold)
	award.Gift = true
	must.Equal(t, "as a gift", amounts(sharesOf(award, standard, three...)), withoutGold)
}

func TestAHenchmanCountsAsAHeadForXPAndHasHalfAShare(t *testing.T) {
	pc := classed("fighter", 1)
	award := roster.Award{XP: xp(1200), Gold: 100, Gift: true}
	must.Equal(t, "a PC and two", amounts(sharesOf(award, standard, pc, npc(), npc())), [][2]int{{400, 50}, {200, 25}, {200, 25}})
	must.Equal(t, "NPCs alone", amounts(sharesOf(award, standard, npc(), npc())), [][2]int{{600, 50}, {600, 50}})
	award.FullShares = []entity.ID{2}
	must.Equal(t, "one as an equal", amounts(sharesOf(award, standard, pc, npc(), npc())), [][2]int{{400, 40}, {400, 40}, {200, 20}})
}

func TestAClassEarnsATenthMoreWith16InEveryPrimeRequisite(t *testing.T) {
	const high, low = 16, 15
	for class, needs := range map[string]roster.Abilities{
		"fighter": {Str: high}, "barbarian": {Str: high}, "cleric": {Wis: high}, "magic-user": {Int: high}, "thief": {Dex: high},
		"druid": {Wis: high, Cha: high}, "paladin": {Str: high, Wis: high}, "ranger": {Str: high, Int: high, Wis: high},
	} {
		c := classed(class, 1)
		c.Abilities = needs
		must.Equal(t, class, amounts(sharesOf(roster.Award{XP: xp(999)}, standard, c))[0][0], 1098)
		for _, score := range []*int{&c.Str, &c.Dex, &c.Int, &c.Wis, &c.Cha} {
			if *score == high {
				*score = low
				must.Equal(t, class+" with a 15", amounts(sharesOf(roster.Award{XP: xp(999)}, standard, c))[0][0], 999)
				*score = high
			}
		}
	}
	for _, class := range []string{"assassin", "illusionist", "kung-fu-monk"} {
		c := classed(class, 1)
		c.Abilities = roster.Abilities{Str: 18, Dex: 18, Con: 18, Int: 18, Wis: 18, Cha: 18}
		must.Equal(t, class, amounts(sharesOf(roster.Award{XP: xp(999)}, standard, c))[0][0], 999)
	}
}

func TestSeveralClassesSplitAShareAndEachHasItsOwnBonus(t *testing.T) {
	c := twoClasses("fighter", 1, "thief", 1)
	c.Dex = 17
	share := must.Have(sharesOf(roster.Award{XP: xp(250)}, standard, c, classed("cleric", 1)))[0]
	must.Equal(t, "the working", share.Working(c, tables), []string{
		"XP: 125 of 250 shared among 2 - 1 in splitting it among 2 classes + 6 for the DEX of a thief (10%) = 130.",
		"That is 62 as a fighter and 68 as a thief.",
	})
	c.Receive(share)
	must.Equal(t, "the XP of each", classXP(c), []int{62, 68})

	// A battle's XP has no bonus, and loses its fractions too.
	c.Receive(roster.Share{XP: xp(101)})
	c.Receive(roster.Share{XP: xp(99)})
	must.Equal(t, "after two battles", classXP(c), []int{62 + 50 + 49, 68 + 50 + 49})
}

func TestAnAwardThatCannotBeSharedIsRefused(t *testing.T) {
	refuses := func(kind error, award roster.Award, sheets ...*roster.Character) {
		t.Helper()
		_, err := sharesOf(award, standard, sheets...)
		must.Fail(t, err, kind)
	}
	dead := npc()
	dead.Status = roster.Dead
	refuses(roster.ErrCannotShare, roster.Award{Gold: 1})
	refuses(roster.ErrCannotShare, roster.Award{Gold: 1}, dead)
	refuses(roster.ErrCannotShare, roster.Award{Gold: 1}, monster("2"))
	refuses(roster.ErrCannotShare, roster.Award{Gold: 1, To: []entity.ID{1}}, npc())
	refuses(entity.ErrOutOfRange, roster.Award{Gold: -1}, npc())
	refuses(entity.ErrOutOfRange, roster.Award{XP: xp(-1)}, npc())
}
