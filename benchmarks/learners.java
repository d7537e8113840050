// Weka's side of learners.py: java -cp weka.jar learners.java TABLE.csv
// Fits LMT to the rows whose `held_out` is 0, and prints what learners.R prints.

import java.io.File;
import weka.classifiers.trees.LMT;
import weka.core.Instances;
import weka.core.converters.CSVLoader;
import weka.filters.Filter;
import weka.filters.unsupervised.attribute.NumericToNominal;

class Learners {
    public static void main(String[] arguments) throws Exception {
        CSVLoader loader = new CSVLoader();
        loader.setSource(new File(arguments[0]));
        Instances table = loader.getDataSet();
        String nominal = "" + (table.attribute("y").index() + 1);
        for (int i = 0; i < table.numAttributes(); i++) {
            if (table.attribute(i).name().startsWith("nominal")) nominal += "," + (i + 1);
        }
        NumericToNominal filter = new NumericToNominal();
        filter.setAttributeIndices(nominal);
        filter.setInputFormat(table);
        table = Filter.useFilter(table, filter);
        table.setClass(table.attribute("y"));

        int role = table.attribute("held_out").index();
        Instances training = new Instances(table, 0), unseen = new Instances(table, 0);
        for (int i = 0; i < table.numInstances(); i++) {
            (table.instance(i).value(role) == 0 ? training : unseen).add(table.instance(i));
        }
        training.deleteAttributeAt(role);
        unseen.deleteAttributeAt(role);

        LMT model = new LMT();
        long start = System.nanoTime();
        model.buildClassifier(training);
        System.out.println((System.nanoTime() - start) / 1e9 + "\nNaN");
        for (int i = 0; i < unseen.numInstances(); i++) {
            System.out.println(model.distributionForInstance(unseen.instance(i))[1]);
        }
    }
}
