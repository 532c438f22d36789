package desk_test

import (
	"testing"

	"muster/domain/must"
	"muster/domain/report"
	"muster/domain/roster"
)

func TestAHiddenCharacterStaysHiddenOnceRenamedOrDeleted(t *testing.T) {
	g := newGame(t)
	const typed = "Vane, Zorro and Quill"
	asRead := func() string { return report.StrikeHidden(g.Campaign(), typed) }
	vane := must.Have(g.AddCharacter(roster.New("Lord Vane", roster.NPC)))
	g.edit(vane, func(c *roster.Character) { c.Name = "Zorro" })
	must.Equal(t, "before hiding", asRead(), typed)

	g.edit(vane, func(c *roster.Character) { c.Hidden = true })
	must.Equal(t, "renamed", asRead(), "Someone unseen, someone unseen and Quill")
	must.Succeed(t, g.RemoveCharacter(vane))
	g.reopen()
	must.Equal(t, "deleted", asRead(), "Someone unseen, someone unseen and Quill")

	must.Have(g.Undo())
	g.edit(vane, func(c *roster.Character) { c.Hidden = false })
	must.Equal(t, "revealed", asRead(), typed)
	must.Succeed(t, g.RemoveCharacter(vane))
	must.Equal(t, "deleted once revealed", asRead(), typed)
	must.Equal(t, "the names kept", len(g.Campaign().Settings.FormerNames), 0)
}
