package campaignview

import (
	"fmt"
	"slices"
	"strings"

	"muster/domain/combat"
	"muster/domain/entity"
	"muster/domain/roster"
	"muster/gui/bestiarypage"
	"muster/gui/widgets"
)

// These are how many rules and creatures the palette offers.
const (
	maxRulesFound     = 8
	maxCreaturesFound = 5
)

// TabCommands lists, for the palette, what can be done on the current tab. It first saves
// the field being typed in, and lists nothing if that is refused.
func (v *View) TabCommands() []widgets.Command {
	if !v.commitField() {
		return nil
	}
	return widgets.Commands(v.CurrentTab().Content())
}

// CampaignCommands lists a command that turns to each character, army, battle and fight, and then the dice modes.
// It lists nothing for a player.
func (v *View) CampaignCommands() (commands []widgets.Command) {
	if v.playersLooking() {
		return nil
	}
	add := func(name, kind, tab string, id entity.ID) {
		commands = append(commands, widgets.Command{Label: name, Where: kind, Do: func() { v.visit(tab, widgets.Visit{ID: id}) }})
	}
	c := v.File.Campaign()
	games := v.File.Games()
	for _, who := range c.Characters.All() {
		kind := "Sheet"
		if games.PlaysD20() && !c.SagaOnly(who) {
			kind += ": " + who.ClassAndLevel(v.File.Rules().Characters)
		}
		add(who.Name, kind, widgets.RosterTab, who.ID)
	}
	if games.PlaysD20() {
		for _, who := range c.Characters.Where(func(who *roster.Character) bool { return who.Kind != roster.Monster }) {
			add(who.Name, "Studies", widgets.SchoolsTab, who.ID)
		}
	}
	if games.Plays(combat.OSRIC) {
		for _, a := range c.Armies.All() {
			add(a.Name, "Army", widgets.ArmiesTab, a.ID)
		}
		for _, b := range slices.Backward(c.BattleList()) {
			add(b.Name, "Battle: "+b.Standing, widgets.BattleTab, b.ID)
		}
	}
	for _, f := range slices.Backward(c.Fights()) {
		if games.Plays(f.Game) {
			add(f.Name, "Fight: "+f.Standing, widgets.DuelTab, f.ID)
		}
	}
	return append(commands, widgets.Commands(v.header.diceMode)...)
}

// OpenBestiary opens the Bestiary, unless the laptop is in a player's hands.
func (v *View) OpenBestiary() {
	if !v.playersLooking() {
		bestiarypage.Open(v.Env, "")
	}
}

// CreatureCommands lists a command that opens the Bestiary at each of the first creatures that a search finds.
// It lists nothing for a player, or in a campaign that plays only the saga.
func (v *View) CreatureCommands(search string) (commands []widgets.Command) {
	if v.playersLooking() || !v.Env.Games().PlaysD20() {
		return nil
	}
	if !v.File.Games().PlaysD20() {
		return nil
	}
	found := v.File.Bestiary().Search(search)
	for _, c := range found[:min(len(found), maxCreaturesFound)] {
		where := fmt.Sprintf("Bestiary: HD %s, AC %d", c.HitDiceText(), c.AC)
		commands = append(commands, widgets.Command{Label: c.Name, Where: where, Do: func() { bestiarypage.Open(v.Env, c.Name) }})
	}
	return commands
}

// RuleCommands lists a command that opens the Rules page at each switch, and each of the first rules, that a search finds.
func (v *View) RuleCommands(search string) (commands []widgets.Command) {
	book, err := v.File.Rulebook()
	if !v.Env.Try(err) {
		return nil
	}
	add := func(title, where string) {
		commands = append(commands, widgets.Command{Label: title, Where: where, Do: func() { v.OpenRules(title) }})
	}
	for _, s := range book.SwitchesFor(v.File.Games(), v.File.Rules().Switches()) {
		if strings.Contains(entity.Fold(s.Title+" "+s.Name), entity.Fold(search)) {
			add(s.Title, "Switch: "+s.Label())
		}
	}
	found := book.SearchFor(v.File.Games(), search)
	for _, rule := range found[:min(len(found), maxRulesFound)] {
		add(rule.Title, "Rule: "+strings.Join(slices.Compact([]string{rule.Topic.Chapter, rule.Topic.Title}), ", "))
	}
	return commands
}
