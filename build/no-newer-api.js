// An ESLint rule that refuses an API which one of the oldest browsers lacks, by MDN's data. The published plugins miss
// static methods such as URL.canParse, or the methods of instances.
import data from '@mdn/browser-compat-data/forLegacyNode'
import OLDEST_BROWSERS from './oldest-browsers.json' with { type: 'json' }

const hasIt = (version) => (support) =>
  !support.flags &&
  !support.prefix &&
  !support.alternative_name &&
  // A partial one is removed where the full one is added.
  (!support.version_removed || support.partial_implementation) &&
  parseFloat(String(support.version_added).replace('≤', '')) <= parseFloat(version)

/** The first of the oldest browsers that lacks a feature, if any does. */
function lacking(feature) {
  const lacks = ([browser, version]) => ![feature.__compat.support[browser] ?? []].flat().some(hasIt(version))
  return feature?.__compat && Object.entries(OLDEST_BROWSERS).find(lacks)?.join(' ')
}

const featureOf = (name) => data.api[name] ?? data.javascript.builtins[name]

/** MDN's names for a type and all that it extends. */
function ownersOf(type) {
  if (type.isUnionOrIntersection()) return type.types.flatMap(ownersOf)
  const name = type.getSymbol()?.name.replace(/^Readonly|Constructor$/g, '') ?? ''
  const kind = name.replace(/^\w+\d(Clamped)?Array$/, 'TypedArray').replace(/^\w+Iterator$/, 'Iterator')
  return [name, kind, ...((type.target ?? type).getBaseTypes() ?? []).flatMap(ownersOf)]
}

/** `x.y?.()` and `x.y?.z` do no harm where there is no `y`. */
const isOptional = (node) => node.parent.optional && [node.parent.callee, node.parent.object].includes(node)

export const noNewerApi = {
  create(context) {
    const { parserServices, scopeManager } = context.sourceCode
    const check = (node, name, features) => {
      const browser = features.map(lacking).find(Boolean)
      if (browser && !isOptional(node)) context.report({ node, message: `${name} is missing in ${browser}.` })
    }
    return {
      Program() {
        const { variables, through } = scopeManager.globalScope
        const references = [...variables.flatMap(({ defs, references }) => (defs.length ? [] : references)), ...through]
        for (const { identifier: node, isValueReference = true } of references) {
          if (isValueReference) check(node, node.name, [featureOf(node.name), data.api.Window[node.name]])
        }
      },
      'MemberExpression[computed=false]'(node) {
        const { name } = node.property
        const checker = parserServices.program.getTypeChecker()
        const type = checker.getTypeAtLocation(parserServices.esTreeNodeToTSNodeMap.get(node.object))
        const declarations = checker.getApparentType(type.getNonNullableType()).getProperty(name)?.declarations ?? []
        if (declarations.some((found) => !found.getSourceFile().isDeclarationFile)) return
        const owners = [node.object.name, ...ownersOf(checker.getApparentType(type))].map(featureOf)
        check(
          node,
          name,
          owners.flatMap((owner) => [owner?.[name], owner?.[`${name}_static`]]),
        )
      },
    }
  },
}
