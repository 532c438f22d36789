package report_test

import (
	"strings"
	"testing"

	"muster/domain/army"
	"muster/domain/battle"
	"muster/domain/campaign"
	"muster/domain/combat/d20"
	"muster/domain/combat/duel"
	"muster/domain/combat/melee"
	"muster/domain/entity"
	"muster/domain/must"
	"muster/domain/report"
	"muster/domain/roster"
	"muster/domain/rules"
	"muster/domain/school"
)

// campaignOf has a PC for each name, numbered from 1. A name that ends in "?" is a hidden one's.
func campaignOf(names ...string) *campaign.Campaign {
	c := &campaign.Campaign{Settings: campaign.NewSettings(1)}
	for i, marked := range names {
		name, hidden := strings.CutSuffix(marked, "?")
		who := roster.New(name, roster.PC)
		who.ID = entity.ID(i + 1)
		who.Hidden = hidden
		c.Characters.Put(&who)
	}
	return c
}

// copyFor is the players' copy or the GM's, in a campaign that hides nobody.
func copyFor(players bool) report.Copy {
	if players {
		return report.PlayersCopy(campaignOf())
	}
	return report.Copy{}
}

func TestHiddenNamesAreStruckOutOfTypedText(t *testing.T) {
	for _, c := range []struct{ roster, typed, want string }{
		{"Lord Vane?", "LORD VANE met lord  vane. Vane's men saw vane’s ring.",
			"Someone unseen met someone unseen. Someone unseen's men saw someone unseen’s ring."},
		{"Lord Vane?", "The lord of Vanessa and Lord Ash", "The lord of Vanessa and Lord Ash"},
		{"Aldric Vane?", "With Baron Vane, or Vane Aldric", "With someone unseen, or someone unseen"},
		{"Lord Vane?,Lady Vane", "Lady Vane mourns Lord Vane", "Lady Vane mourns someone unseen"},
		{"Edric Thorne?,Aldric Thorne", "Thorne fears Edric", "Thorne fears someone unseen"},
		{"Lord Vane?,Vane's Hound", "Vane's Hound seeks Vane", "Someone unseen's Hound seeks someone unseen"},
		{"Lord Vane?,Champion of Vane Guard", "Champion of Vane Guard", "Champion of someone unseen Guard"},
		{"Will Black?", "They will meet Black at the black gate", "They will meet someone unseen at the black gate"},
		{"The Masked Man?", "Man to man, a masked guest fought the masked man", "Man to man, a masked guest fought someone unseen"},
		{"Guard?,Guard 2", "Guard hits Guard 2, who is on guard", "Someone unseen hits Guard 2, who is on guard"},
		{"Goblin 3?", "Goblin archers, 3 of them, and goblin 3", "Goblin archers, 3 of them, and someone unseen"},
		{"Maren of Gullhaven?", "Gullhaven awaits maren", "Gullhaven awaits someone unseen"},
		{"The Duke of Vane?", "The Duke is at war with Vane", "The Duke is at war with someone unseen"},
		{"Élodie O'Mara?", "Ask ELODIE, or o’mara", "Ask someone unseen, or someone unseen"},
		{"Gorrash Eel-Eater?", "Ask eel eater", "Ask someone unseen"},
		{"Jack Frost?", "Frost came on 3 Frost 1", "Someone unseen came on 3 Frost 1"},
		{"Swift Nick?", "Swift taught Swift Sting", "Someone unseen taught Swift Sting"},
		{"Al?", "Also, Al's horse", "Also, someone unseen's horse"},
		{"Ксения?", "Пришла КСЕНИЯ", "Пришла someone unseen"},
		{"张三?", "是张三来了", "是someone unseen来了"},
	} {
		must.Equal(t, c.typed, report.StrikeHidden(campaignOf(strings.Split(c.roster, ",")...), c.typed), c.want)
	}
}

func TestANameThatABattleHasKeptIsStruckOutToo(t *testing.T) {
	c := campaignOf("Al?")
	c.Battles.Put(&battle.Battle{ID: 9, State: battle.State{Heroes: []battle.Hero{{ID: 1, Name: "Zorro"}}}})
	must.Equal(t, "the text", report.StrikeHidden(c, "Zorro fled."), "Someone unseen fled.")
}

func TestThePlayersArmyListCountsNoHiddenLeader(t *testing.T) {
	c := campaignOf("Lord Vane?")
	units := []*army.Unit{new(army.NewUnit("Vane's pikes", 100))}
	force := army.Force{Army: &army.Army{Name: "Host of Vane"}, Leader: c.Characters.Get(1), Units: units}
	doc := report.Army(force, must.Have(rules.Standard()), "1 Frost 1", report.PlayersCopy(c))
	must.Equal(t, "the name of the file", doc.Name(), "Host of someone unseen")
	must.Contain(t, docText(doc), "worth 100 Army Points", "Someone unseen's pikes")
	must.Lack(t, docText(doc), "Vane", "Fighter", "INT")
}

func TestAHiddenPCHasNoSheetAmongThePlayers(t *testing.T) {
	c := campaignOf("Ann", "Vane?")
	party := []*school.Pupil{trainee(t, "Ann", 1), trainee(t, "Vane", 7)}
	party[1].Sheet = c.Characters.Get(2)
	sheets := must.Have(report.PartyTraining(c, party))
	must.Equal(t, "the party's sheets", sheets, must.Have(report.Training(party[0], report.PlayersCopy(c))))

	_, err := report.Training(party[1], report.PlayersCopy(c))
	must.Fail(t, err, report.ErrNothingToPrint)
	_, err = report.Character(party[1], melee.Combatant{}, duel.Duelist{}, report.PlayersCopy(c))
	must.Fail(t, err, report.ErrNothingToPrint)
	must.Equal(t, "the GM's copy", must.Have(report.Training(party[1], report.Copy{})).Title, "Vane")
}

func TestThePlayersCopyOfAnNPCsSheetHasNoPurseAndOnlyPassesThatAPCKnows(t *testing.T) {
	c := campaignOf("Ann")
	c.Studies.Put(&school.Study{ID: 5, Character: 1, Kind: school.Pass, Name: "Swift Sting", State: school.Practising})
	rook := trainee(t, "Rook", 8)
	rook.Sheet.Kind = roster.NPC
	fighter := melee.NewCombatant(d20.Candidate{Sheet: rook.Sheet}, rook.Rules)
	var duelist duel.Duelist
	duelist.Passes = []d20.KnownPass{{Name: "Swift Sting"}, {Name: "Show of Force"}}
	must.Contain(t, docText(must.Have(report.Character(rook, fighter, duelist, report.Copy{}))), "Show of Force", "50 gp")

	got := docText(must.Have(report.Character(rook, fighter, duelist, report.PlayersCopy(c))))
	must.Contain(t, got, "Swift Sting")
	must.Lack(t, got, "Show of Force", "50 gp", "Free slots")
	_, err := report.Training(rook, report.PlayersCopy(c))
	must.Fail(t, err, report.ErrNothingToPrint)
}
