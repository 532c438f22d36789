package main

import (
	"slices"
	"strings"
	"testing"

	"muster/domain/must"
)

// everythingUnderWay has a battle, a duel, a melee at Li's turn, a skirmish and a paused course.
var everythingUnderWay = slices.Concat(armies, brawlers, []string{
	start, "battle challenge Ford Ann --dice challenge=50,level=3",
	"roster add Cy --level 4 --int 12 --gold 1000 --weapon rapier --slots 3", "roster add Di --weapon rapier",
	"school join Cy rhildric", "school study Cy show_of_force", "school pause Cy", "duel start Affair Cy Di",
	"duel start Crypt Li Ghoul --with-b Thug --game osric",
	"duel act Crypt pass --dice initiative=6,1,attack=1,attack=1,initiative=6,1",
	"roster add Sir", "roster add Rob", "saga sheet Sir --from knight", "saga sheet Rob --from bandit",
	"saga start Bridge --side Sir --foe Rob --dice initiative=9,2",
})

func TestAFlagThatCanHaveNoEffectIsRefused(t *testing.T) {
	sh := newShell(t, everythingUnderWay...)
	for command, flags := range map[string][]string{
		"roster add Imp --hd 2":       {"--npc", "--class thief", "--level 3", "--also-class thief_4"},
		"roster set Bo":               {"--plus 1", "--silver", "--shield-plus 1", "--shield-size L", "--boss"},
		"army unit Reds Ents --ap 60": {"--extra 1"},
		"battle fight Ford 1 slain":   {"--foe-damage 3"},
		"duel start New Bo Di": {
			"--wield Di=rapier", "--ride Di=light", "--back Di", "--surprise first",
		},
		"duel start New Bo Di --game osric": {
			"--to yielding", "--ground open", "--heat 1", "--injuries", "--style Di=", "--temper Di=bold",
			"--melee", "--public", "--secret", "--bare", "--cornered", "--fanatic Di",
		},
		"duel start New Bo Di --melee":      {"--temper Di=bold"},
		"duel start New Bo Di --to death":   {"--fanatic Di"},
		"duel round Affair --stunt Cy=sand": {"--damage 2d6", "--stuns", "--object mug", "--hot", "--fixed", "--familiar", "--fair-foe"},
		"duel round Crypt":                  {"--plot Li=Press,none,Duck,normal", "--call Li=head", "--pass Li=none", "--stunt Li=sand"},
		"duel auto Affair --preview":        {"--healed"},
		"duel dice Crypt":                   {"--why oops"},
		"duel peril Crypt Li damage 3":      {"--bonus 2", "--feet 10", "--material glass", "--against fireball"},
		"duel peril Crypt Li sleep":         {"--save spells", "--bonus 2"},
		"duel peril Crypt Li item-save":     {"--save death", "--bonus -1"},
		"duel peril Affair Cy healing 3":    {"--save spells"},
		"duel act Crypt":                    {"--near Thug", "--moving", "--subdue", "--feet 10", "--stones 2", "--turns 2"},
		"duel act Crypt pass":               {"--in-reach", "--target Thug", "--rear", "--unseen", "--fleeing", "--cover 50", "--bonus 1"},
		"duel act Crypt attack": {
			"--range long", "--subdue", "--moving", "--near Thug", "--feet 10", "--stones 2", "--turns 2", "--damage 2d6",
		},
		"duel act Crypt grapple":                       {"--lethal"},
		"duel act Crypt lob holy_water --target Ghoul": {"--near Ghoul", "--lethal"},
		"saga rest Sir --strain":                       {"--minutes 5", "--active"},
		"saga act Bridge": {
			"--at Rob", "--with fist", "--choice disarm", "--figure 1", "--modifier 1", "--how exert", "--overrule why",
		},
		"saga act Bridge attack":        {"--figure 3"},
		"saga act Bridge end-turn":      {"--modifier 3"},
		"saga act Bridge fall":          {"--figure 0"},
		"school study Li iron_shirt":    {"--weapon rapier", "--tier 2"},
		"school grant Li iron_shirt":    {"--weapon rapier"},
		"school study Cy":               {"--from manual"},
		"school study Cy show_of_force": {"--weapon rapier", "--teacher Di", "--fee 5"},
		"print army Reds -o reds.md":    {"--paper a4"},
		"print battle Ford -o ford.md":  {"--side defender"},
		"battle note Ford Rain":         {"--at end"},
		"print plot -o plot.md":         {"--players"},
	} {
		for _, flag := range flags {
			sh.refuses(command+" "+flag, strings.Fields(flag)[0]+" has no effect here: ")
		}
	}
	sh.refuses("duel peril Crypt Li fall 3d6 --feet 10", "AMOUNT has no effect here")
}

func TestAFlagIsAcceptedWhereItCounts(t *testing.T) {
	sh := newShell(t, everythingUnderWay...)
	for _, line := range []string{
		"duel act Crypt attack --target Thug --rear --unseen --fleeing --cover 50 --bonus 1 --lethal",
		"duel act Crypt takedown --feet 10",
		"duel act Crypt boulder --feet 20 --stones 2 --range medium",
		"duel peril Crypt Li item-save --material glass --against fireball --bonus 1",
		"saga act Bridge attack --modifier 2",
		"roster set Di --plus 1 --shield --shield-plus 1",
	} {
		sh.do(line, "undo")
	}
}

func TestAFlagThatALaterOneWouldOverrideIsRefused(t *testing.T) {
	sh := newShell(t, "roster add Ann --weapon rapier", "roster add Bo --weapon rapier", "duel start Affair Ann Bo")
	for _, line := range []string{
		"roster set Ann --xp +5 --xp +6",
		"roster set Ann --shield --no-shield",
		"duel round Affair --call Ann=head --call ann=legs",
		"duel round Affair --plot Ann=Press,none,Duck,normal --plot Ann=Duck,none,Duck,normal",
		"saga sheet Ann --ability Brawl=2 --ability Brawl=3",
	} {
		sh.refuses(line, "is given twice")
	}
}

func TestDamageWithASaveNamedRollsTheSave(t *testing.T) {
	sh := newShell(t, brawlers...)
	sh.do("duel start Crypt Li Ghoul --game osric")
	const fireball = "duel peril Crypt Li damage 6d6 --save spells"
	sh.gives(fireball+" --dice saving=20,damage=2,2,2,2,2,2", `{"fighters": [{"hp": 24}, {}]}`)
	sh.gives(fireball+" --dice saving=1,damage=2,2,2,2,2,2", `{"fighters": [{"hp": 12}, {}]}`)
}

func TestAFlagThatWasGivenInCaseSaysWhenItWasNotNeeded(t *testing.T) {
	sh := newShell(t, everythingUnderWay...)
	sh.says("school study Cy show_of_force --overrule why", "--overrule was not needed")
	sh.says("saga act Bridge attack --overrule why", "--overrule was not needed")
	sh.do("duel part Affair")
	sh.says("duel apply Affair --healed", "--healed was not needed")

	status, out, errOut := sh.try("army list --seed 3")
	must.Equal(t, "the status", status, 0)
	must.Contain(t, out, "Reds")
	must.Contain(t, errOut, "--seed was not used")
}
