package persistence

import (
	"bytes"
	"compress/gzip"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"muster/domain/chronicle"
	"muster/domain/must"
	"muster/domain/randomplay"
	"muster/persistence/printout"
)

// Each released format has campaigns in testdata, with the JSON that its own release exported of them.
// None is ever rewritten.

var freeze = flag.Bool("freeze", false, "play a campaign in the present format, and keep it in testdata")

func frozenPath(name string) string { return filepath.Join("testdata", name) }

// openFrozen opens a copy of a frozen campaign, and reads its export.
func openFrozen(t *testing.T, name string) (g *game, exported []byte) {
	t.Helper()
	zipped := bytes.NewReader(contents(frozenPath(name + ".json.gz")))
	exported = must.Have(io.ReadAll(must.Have(gzip.NewReader(zipped))))
	path := tempPath(t)
	must.Succeed(t, os.WriteFile(path, contents(frozenPath(name+".muster")), 0o600))
	return openGame(t, path), exported
}

// eachFrozen runs a test on a copy of each frozen campaign whose name matches a pattern.
func eachFrozen(t *testing.T, pattern string, test func(t *testing.T, g *game, exported []byte)) {
	t.Parallel()
	paths := must.Have(filepath.Glob(frozenPath(pattern + Extension)))
	must.Hold(t, "some campaign is frozen", len(paths) > 0)
	for _, path := range paths {
		name := strings.TrimSuffix(filepath.Base(path), Extension)
		t.Run(name, func(t *testing.T) {
			g, exported := openFrozen(t, name)
			test(t, g, exported)
		})
	}
}

// holds fails unless the campaign has every value of an earlier export. A later format may have more keys.
func (g *game) holds(what string, exported []byte) {
	g.t.Helper()
	now := must.Have(g.store.Export())
	// An export's first member is the number of its format.
	tables := joinMembers('{', splitMembers(exported)[1:])
	if lost := missing(now, tables); lost != "" {
		g.t.Fatalf("%s, campaign%.500s", what, lost)
	}
}

// missing describes the first value of old that now lacks, from its path on.
func missing(now, old []byte) string {
	if bytes.Equal(now, old) {
		return ""
	}
	if !isCompound(old) || !isCompound(now) || now[0] != old[0] {
		return fmt.Sprintf(" is %s, and was %s", now, old)
	}
	have, want := splitMembers(now), splitMembers(old)
	if old[0] == '[' && len(have) != len(want) {
		return fmt.Sprintf(" has %d items, and had %d", len(have), len(want))
	}
	for i, m := range want {
		place := fmt.Sprintf("[%d]", i)
		if old[0] == '{' {
			place = "." + m.key
			i = findMember(have, m.key, i)
		}
		// A pass that was seen names its maker by id in place of by side, which a test of its own checks.
		if i < 0 && m.key == `"by"` && findMember(have, `"user"`, 0) >= 0 {
			continue
		}
		// So too a fighter's silver has moved to the weapon.
		if i < 0 && m.key == `"silver"` && m.value[0] == '"' {
			continue
		}
		if i < 0 {
			return place + " is gone"
		}
		if lost := missing(have[i].value, m.value); lost != "" {
			return place + lost
		}
	}
	return ""
}

func TestAReleasedCampaignOpensWholeAndUndoesAndRedoesEverything(t *testing.T) {
	eachFrozen(t, "*", func(t *testing.T, g *game, exported []byte) {
		must.Have(Check(g.path))
		g.holds("as opened", exported)
		undone := 0
		for ; g.History().Undo != ""; undone++ {
			must.Have(g.Undo())
		}
		start := must.Have(Check(g.path))
		must.Equal(t, "the steps left to undo", start.Steps, 0)
		g.reopen()
		for range undone {
			must.Have(g.Redo())
		}
		g.holds("with everything undone and redone", exported)
		g.redoAll()
	})
}

func TestAReleasedExportImportsWhole(t *testing.T) {
	eachFrozen(t, "*", func(t *testing.T, _ *game, exported []byte) {
		g := emptyGame(t, tempPath(t))
		whole := must.Have(g.store.Unpack(exported))
		must.Succeed(t, g.ReplaceCampaign("the export", whole))
		g.holds("as imported", exported)
	})
}

func TestAReleasedCampaignPrints(t *testing.T) {
	eachFrozen(t, "*", func(t *testing.T, g *game, _ []byte) {
		path := filepath.Join(t.TempDir(), "page")
		for i, doc := range g.papers() {
			must.Have(printout.Write(path+".md", doc, printout.A4))
			must.Hold(t, doc.Title+" has a body", len(contents(path+".md")) >= len(doc.Title)+40)
			// Setting type is slow, and the kinds of document come in runs.
			if i%5 == 0 {
				must.Have(printout.Write(path+".pdf", doc, printout.A4))
				must.Equal(t, doc.Title+" is a PDF", string(contents(path + ".pdf")[:5]), "%PDF-")
			}
		}
	})
}

func TestTheQuestionsThatWaitInAReleasedCampaignCanBeAnswered(t *testing.T) {
	eachFrozen(t, "format?", func(t *testing.T, g *game, _ []byte) {
		lacks := g.unused()
		if strings.HasSuffix(t.Name(), "format1") {
			// The first release had no bestiary and no wages.
			lacks = slices.DeleteFunc(lacks, func(lack string) bool { return lack == "creatures" || lack == "an entry of kind wages" })
		}
		must.Equal(t, "what the campaign lacks", strings.Join(lacks, "; "), "")
		must.Hold(t, "steps wait to be redone", g.History().Redo != "")
		must.Succeed(t, randomplay.AnswerAll(g.Desk))
		must.Equal(t, "tables in which a question waits", g.waiting(), nil)
		must.Have(Check(g.play(1, 0, 100).path))
	})
}

// unused names the features that a campaign has no trace of.
func (g *game) unused() (lacks []string) {
	waiting := g.waiting()
	for _, t := range tables {
		l := t.layout()
		var n int64
		must.Succeed(g.t, g.store.db.Table(l.Table).Count(&n).Error)
		if n == 0 {
			lacks = append(lacks, l.Table)
		}
		if l.LookUpField("pending") != nil && !slices.Contains(waiting, l.Table) {
			lacks = append(lacks, "a question in "+l.Table)
		}
	}
	var kinds []chronicle.Kind
	must.Succeed(g.t, g.store.db.Table("chronicle").Distinct().Pluck("kind", &kinds).Error)
	for _, kind := range append(chronicle.Accounts(), chronicle.Learning, chronicle.Fighting, chronicle.Overrule,
		chronicle.Feat, chronicle.Note, chronicle.Story, chronicle.Night) {
		if !slices.Contains(kinds, kind) {
			lacks = append(lacks, "an entry of kind "+string(kind))
		}
	}
	if own, err := g.HouseRules(); err != nil || !strings.Contains(own, "schools") {
		lacks = append(lacks, "a school of the GM's own")
	}
	return lacks
}

func TestFreeze(t *testing.T) {
	if !*freeze {
		t.Skip("runs once for a new format, with -freeze")
	}
	name := fmt.Sprint("format", current.version())
	if _, err := os.Stat(frozenPath(name + ".muster")); err == nil {
		t.Fatalf("%s is frozen already", name)
	}
	g := newGame(t)
	must.Succeed(t, randomplay.Rarities(g.Desk))
	g.playForVariety()
	must.Succeed(t, randomplay.Suspend(g.Desk))
	must.Succeed(t, g.AddGMNote(0, "Second thoughts."))
	must.Have(g.Undo())
	must.Equal(t, "what the campaign lacks", g.unused(), nil)
	must.Equal(t, "the fields that nothing has used", g.unexcusedFields(), []string{})

	exported := must.Have(g.store.Export())
	var zipped bytes.Buffer
	w, _ := gzip.NewWriterLevel(&zipped, gzip.BestCompression)
	must.Have(w.Write(exported))
	must.Succeed(t, w.Close())
	must.Succeed(t, os.WriteFile(frozenPath(name+".json.gz"), zipped.Bytes(), 0o666))
	must.Succeed(t, os.WriteFile(frozenPath(name+".muster"), contents(g.path), 0o666))
}
