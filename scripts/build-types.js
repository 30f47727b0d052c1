// Writes the declarations that the library's entry points lead to. Those of all the source take twice as long.
import { dirname, resolve } from 'node:path';
import ts from 'typescript';

const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
const { options } = ts.parseJsonConfigFileContent(config, ts.sys, resolve('.'));
const entries = ['index', 'node', 'rules'].map((name) => resolve(`src/library/${name}.ts`));
const program = ts.createProgram(entries, { ...options, emitDeclarationOnly: true, noCheck: true });

// A set's iterator goes on to the files that are added meanwhile.
const wanted = new Set(entries);
for (const path of wanted) {
  const source = program.getSourceFile(path);
  if (!source) throw new Error(`A declaration imports ${path}, which is not in the source.`);
  const { emitSkipped, diagnostics } = program.emit(source, (file, text) => {
    ts.sys.writeFile(file, text);
    for (const { fileName } of ts.preProcessFile(text).importedFiles) {
      if (fileName.startsWith('.')) wanted.add(resolve(dirname(path), fileName.replace(/\.js$/, '.ts')));
    }
  });
  const [fault] = diagnostics;
  if (emitSkipped || fault) throw new Error(`${path}: ${ts.flattenDiagnosticMessageText(fault?.messageText, '\n')}`);
}
