package randomplay

import (
	"go/ast"
	"go/parser"
	"go/token"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"muster/domain/must"
)

// mentions gives, for each function of a folder, every name in its body. The desk's exported methods are also listed.
func mentions(folder string) (names map[string][]string, deskMethods []string) {
	names = map[string][]string{}
	for _, path := range must.Have(filepath.Glob(filepath.Join(folder, "*.go"))) {
		if strings.HasSuffix(path, "_test.go") {
			continue
		}
		for _, declaration := range must.Have(parser.ParseFile(token.NewFileSet(), path, nil, 0)).Decls {
			f, isFunction := declaration.(*ast.FuncDecl)
			if !isFunction {
				continue
			}
			names[f.Name.Name] = append(names[f.Name.Name], namesIn(f.Body)...)
			if f.Recv != nil && f.Name.IsExported() && slices.Contains(namesIn(f.Recv), "Desk") {
				deskMethods = append(deskMethods, f.Name.Name)
			}
		}
	}
	return names, deskMethods
}

func namesIn(tree ast.Node) (names []string) {
	for node := range ast.Preorder(tree) {
		if name, isName := node.(*ast.Ident); isName {
			names = append(names, name.Name)
		}
	}
	return names
}

// reach is every name that some names lead to, themselves included.
func reach(names map[string][]string, from ...string) map[string]bool {
	reached := map[string]bool{}
	for waiting := slices.Clone(from); len(waiting) > 0; waiting = waiting[1:] {
		if name := waiting[0]; !reached[name] {
			reached[name] = true
			waiting = append(waiting, names[name]...)
		}
	}
	return reached
}

// The tests of kills, restarts and secrets play at random, so an action that has no move escapes them all.
func TestEveryActionOfTheDeskHasAMove(t *testing.T) {
	inDesk, methods := mentions("../desk")
	inPlay, _ := mentions(".")
	played := reach(inDesk, slices.Concat(slices.Collect(maps.Values(inPlay))...)...)
	var unplayed []string
	for _, method := range methods {
		if reach(inDesk, method)["commit"] && !played[method] {
			unplayed = append(unplayed, method)
		}
	}
	slices.Sort(unplayed)
	// Three make a whole campaign, and the rest are questions, whose code only mentions an action.
	exempt := strings.Fields("BattleRisks Contest HeroRisks ImagineEncounter Initialise PartyWellOn ReplaceCampaign Rivalry Seed")
	must.Equal(t, "the actions with no move", unplayed, exempt)
}
