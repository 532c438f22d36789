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
	file := must.Have(campaignfile.Create(filepath.Join(t.TempDir(), "test.muster"), campaignfile.Start{Sample: sample}))
	t.Cleanup(func() { must.Succeed(t, file.Close()) })
	return &gm{file, t}
}

func (g *gm) propose(name, content string, o exchange.Options) (*exchange.Proposal, error) {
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
	p, err := g.propose(name, content, exchange.Options{})
	must.Succeed(g.t, err)
	return p
}

func (g *gm) importText(name, content string) *exchange.Proposal {
	g.t.Helper()
	p := g.preview(name, content)
	must.Succeed(g.t, p.Apply(g.Desk))
	return p
}

func (g *gm) refuses(name, content string, why ...string) {
	g.t.Helper()
	_, err := g.propose(name, content, exchange.Options{})
	must.Tell(g.t, err, why...)
}

func (g *gm) export(name string, part exchange.Part) string {
	g.t.Helper()
	path := filepath.Join(g.t.TempDir(), name)
	must.Succeed(g.t, exchange.Export(g.Desk, path, part))
	return string(must.Have(os.ReadFile(path)))
}

func (g *gm) character(name string) *roster.Character {
	return must.Have(g.Campaign().CharacterNames().Find(name))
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
