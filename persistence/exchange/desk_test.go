package exchange_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"muster/domain/importplan"
	"muster/domain/must"
	"muster/domain/roster"
	"muster/persistence/campaignfile"
	"muster/persistence/exchange"
)

// gm has a campaign on a real file.
type gm struct {
	*campaignfile.File
	t testing.TB
}

func newGM(t testing.TB, sample bool) *gm {
	t.Helper()
	book, err := campaignfile.Create(filepath.Join(t.TempDir(), "test.muster"), campaignfile.Start{Sample: sample})
	must.Succeed(t, err)
	t.Cleanup(func() { must.Succeed(t, book.Close()) })
	return &gm{book, t}
}

func (g *gm) try(name, content string, o exchange.Options) (*exchange.Proposal, error) {
	source, err := exchange.Read(g.t.Context(), name, []byte(content), "")
	if err != nil {
		return nil, err
	}
	p, err := source.Propose(g.Desk, o)(g.t.Context(), func(int, int) {})
	if err != nil {
		return nil, err
	}
	return p, p.Check(g.Desk)
}

func (g *gm) preview(name, content string) *exchange.Proposal {
	g.t.Helper()
	p, err := g.try(name, content, exchange.Options{})
	must.Succeed(g.t, err)
	return p
}

func (g *gm) bring(name, content string) *exchange.Proposal {
	g.t.Helper()
	p := g.preview(name, content)
	must.Succeed(g.t, p.Carry(g.Desk))
	return p
}

func (g *gm) refuses(name, content string, why ...string) {
	g.t.Helper()
	if _, err := g.try(name, content, exchange.Options{}); err == nil {
		g.t.Errorf("%s was not refused for %q", name, why)
	} else {
		must.Contain(g.t, err.Error(), why...)
	}
}

func (g *gm) export(name string, part exchange.Part) string {
	g.t.Helper()
	path := filepath.Join(g.t.TempDir(), name)
	must.Succeed(g.t, exchange.Export(g.Desk, path, part))
	data, err := os.ReadFile(path)
	must.Succeed(g.t, err)
	return string(data)
}

func (g *gm) who(name string) *roster.Character {
	g.t.Helper()
	c, err := g.Campaign().CharacterNames().Find(name)
	must.Succeed(g.t, err)
	return c
}

// readings gives "name: reading" for each line, with " | " between.
func readings(p *exchange.Proposal) string {
	var all []string
	for _, line := range p.Lines {
		if line.Verdict != importplan.Skipped {
			all = append(all, line.Name+": "+line.Reading)
		}
	}
	return strings.Join(all, " | ")
}

func warnings(p *exchange.Proposal) string { return strings.Join(p.Warnings(), "\n") }
